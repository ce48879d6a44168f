"""The account of an edit, as data: what was written, which numbers moved, and what may be stale."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from generator.core.grid import Hex
from generator.king.model.campaign import Campaign
from generator.king.model.vocabulary import Tag
from generator.king.play.events import Event
from generator.king.rules import wording
from generator.king.rules.daggers import DAGGER
from generator.king.rules.party import Party
from generator.king.rules.regions import RegionLine
from generator.king.rules.survey import Reads, Survey
from generator.storage.documents import Change
from generator.storage.problems import Keys

HEX_FIGURES = (
    *("zone", "band", "corrupted", "day_die", "day", "camp_die", "camp"),
    *("navigation_dc", "forage", "disposition"),
)


class Move(NamedTuple):
    """One figure that the rules now work out differently, for a region's line or for some hexes."""

    figure: str
    """One of HEX_FIGURES; or for a region ``fallen``, ``heir``, ``unrest`` or one of its tags."""
    old: Any
    new: Any
    region: str | None = None
    hexes: tuple[Hex, ...] = ()
    daggers: tuple[str, str] = ("", "")
    """The marks on the old figure and the new, for those that are house values."""


@dataclass(frozen=True, repr=False)
class Account:
    """All that came of an edit."""

    before: Campaign
    campaign: Campaign
    """The new campaign."""
    seed: str | None
    """What the dice were seeded with, if any were rolled."""
    events: list[Event]
    changes: list[Change]
    moves: list[Move]
    stale: list[Keys]
    """Where there is prose that the edit may have made untrue."""
    party: Party | None = None
    """The party as it now stands, if an operation had to do with it."""


def moves(before: Campaign, after: Campaign) -> Iterator[Move]:
    """Each region's moves, then the hexes'. Hexes in which a figure moves alike share a Move."""
    old, new = Survey(before), Survey(after)
    for key in (key for key in new.lines if key in old.lines):
        was, now = _line_figures(old.lines[key]), _line_figures(new.lines[key])
        yield from (Move(one, was[one], now[one], key) for one in now if was[one] != now[one])
    alike: dict[tuple[str, Any, Any, tuple[str, str]], list[Hex]] = defaultdict(list)
    for place in (place for place in after.hexes if place in before.hexes):
        earlier, later = old.reads(place), new.reads(place)
        for figure in HEX_FIGURES:
            first, second = getattr(earlier, figure), getattr(later, figure)
            if first != second:
                marks = _dagger(earlier, figure), _dagger(later, figure)
                alike[figure, first, second, marks].append(place)
    for move in sorted(alike, key=lambda move: HEX_FIGURES.index(move[0])):
        yield Move(*move[:3], hexes=tuple(alike[move]), daggers=move[3])


def _dagger(reads: Reads, figure: str) -> str:
    if figure in ("day", "camp"):
        return DAGGER if wording.table_die(getattr(reads, figure), reads).endswith(DAGGER) else ""
    return str(getattr(reads.daggers, figure.removesuffix("_dc"), ""))


def _line_figures(line: RegionLine) -> dict[str, Any]:
    numbers = {tag.value: line.number(tag) for tag in Tag}
    return {"fallen": line.fallen, "heir": line.heir, "unrest": line.region.unrest, **numbers}
