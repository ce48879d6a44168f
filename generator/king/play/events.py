"""What an operation has to tell beyond the values that it changed. `wording` has the sentences.

Things are given by id, and places by hex. A field that is called prose may hold references.
"""

from dataclasses import dataclass
from enum import StrEnum, auto

from generator.core.grid import Hex
from generator.king.model.chronicle import Happening, JournalLine
from generator.king.model.vocabulary import Depth
from generator.storage.problems import Problem


@dataclass(frozen=True)
class Event:
    """One thing that an operation did, or left undone."""


class Claim(StrEnum):
    """Why something counts as the GM's, and is spared."""

    LOCKED = auto()
    REWRITTEN = auto()
    OWN_NAME = auto()
    OWN_NOW = auto()
    OWN_PERSON = auto()
    """It speaks of someone who is locked, or has been renamed, noted, moved or killed."""
    UNDER_WAY = auto()
    """It is a plot that has taken one of its steps."""
    EXPLORED = auto()
    NOTED = auto()
    HOOK_RESOLVED = auto()


@dataclass(frozen=True)
class Spared(Event):
    """Something of the GM's was left as it is."""

    subject: str
    """Its id or its hex."""
    claim: Claim
    person: str | None = None
    """The id of the GM's own person, if that is the claim."""


@dataclass(frozen=True)
class PartsKept(Event):
    """A hex has a new entry, and still the ruler, market or plan that did not come with the old."""

    place: Hex
    parts: tuple[str, ...]


@dataclass(frozen=True)
class RowsKept(Event):
    table: str
    count: int


@dataclass(frozen=True)
class TableSpared(Event):
    """Every row is the GM's."""

    table: str


@dataclass(frozen=True)
class TableExhausted(Event):
    """The library has no other rows."""

    table: str


@dataclass(frozen=True)
class StrongholdRetold(Event):
    """It is the same kind of place as before, since that comes with its menace."""

    place: Hex


@dataclass(frozen=True)
class FactionReplaced(Event):
    faction: str
    old_name: str


@dataclass(frozen=True)
class PartRetold(Event):
    """It is the same part of the same plot as before, since the other parts depend on it."""

    place: Hex
    plot: str


@dataclass(frozen=True)
class PlotReplaced(Event):
    plot: str
    old_name: str


@dataclass(frozen=True)
class PlotsAdded(Event):
    plots: tuple[str, ...]


@dataclass(frozen=True)
class TownsWritten(Event):
    places: tuple[Hex, ...]


@dataclass(frozen=True)
class TownComplete(Event):
    """It had all that `town` could give it."""

    place: Hex


@dataclass(frozen=True)
class TownPassagesKept(Event):
    place: Hex
    count: int


@dataclass(frozen=True)
class HistoryReplaced(Event):
    pass


@dataclass(frozen=True)
class Promoted(Event):
    place: Hex
    old: Depth
    new: Depth
    wanted: Depth | None
    """None if the hex is locked, or was a full entry already."""


@dataclass(frozen=True)
class NothingToFill(Event):
    pass


@dataclass(frozen=True)
class GapLeft(Event):
    """The library has nothing with which to close it."""

    gap: Problem


@dataclass(frozen=True)
class Renamed(Event):
    subject: str
    old: str | None
    new: str


@dataclass(frozen=True)
class PluralSet(Event):
    plural: str


@dataclass(frozen=True)
class ArticleDropped(Event):
    """The old name began with "the", and this one does not."""

    name: str


@dataclass(frozen=True)
class LineShown(Event):
    """A region's line, to be shown as it now stands."""

    region: str


@dataclass(frozen=True)
class NowWithoutEffect(Event):
    """The library has no Now of this name, so it moves no number."""

    name: str
    similar: str | None


@dataclass(frozen=True)
class RulerChanged(Event):
    region: str
    ruler: str | None


@dataclass(frozen=True)
class MenaceCleared(Event):
    faction: str


@dataclass(frozen=True)
class SeatRuined(Event):
    place: Hex


@dataclass(frozen=True)
class StillCorrupted(Event):
    """The map still marks the ground around a ruined seat."""

    place: Hex


@dataclass(frozen=True)
class HeadSucceeded(Event):
    faction: str
    old_head: str | None
    """Prose."""


@dataclass(frozen=True)
class HookMarked(Event):
    place: Hex
    resolved: bool


@dataclass(frozen=True)
class DungeonDug(Event):
    place: Hex


@dataclass(frozen=True)
class Noted(Event):
    subject: str
    """An id or a hex."""
    note: str | None


@dataclass(frozen=True)
class LockSet(Event):
    subject: str
    locked: bool


@dataclass(frozen=True)
class Happened(Event):
    """A line was added to the chronicle."""

    happening: Happening


@dataclass(frozen=True)
class TimePassed(Event):
    since: int
    """The day on which the advance before this one ended."""
    day: int


@dataclass(frozen=True)
class Journaled(Event):
    line: JournalLine


@dataclass(frozen=True)
class Revealed(Event):
    subject: str
    shown: bool


@dataclass(frozen=True)
class RowsRetired(Event):
    count: int


@dataclass(frozen=True)
class FoodBought(Event):
    place: Hex
    rations: int
    silver: int
    carried: int


@dataclass(frozen=True)
class AdventureKept(Event):
    place: Hex
    title: str
