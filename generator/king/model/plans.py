"""The plan of a site: its keyed areas, and how they are joined.

A plan stores no shapes. Each area has a cell on a coarse grid and a few words for what to draw,
which a GM can change by hand, and the drawing follows from those.
"""

from typing import Annotated

from pydantic import Field

from generator.core.data import Model
from generator.king.model.fields import Name, Prose, Tier, Written
from generator.king.model.foes import FoeGroup, Silver
from generator.king.model.vocabulary import Build, PlanForm, RoomFeature

FEWEST_AREAS, MOST_AREAS, MOST_LEVELS = 5, 60, 9
LARGEST_SMALL_PLAN = 9
"""A plan of more areas than this is a *dungeon*, and has pages of its own."""

Step = Annotated[int, Field(ge=0, le=9)]
Pair = tuple[int, int]


class Poke(Model):
    """Something in an area that can be poked, and what it does."""

    name: Name
    text: Prose


class Area(Written):
    """A keyed area. Areas are numbered from 1, in the order written."""

    name: Name
    text: Prose
    """What is seen first."""
    at: tuple[Step, Step]
    """Its cell on its level: across, then down."""
    level: Annotated[int, Field(ge=1, le=MOST_LEVELS)] = 1
    way_in: bool = False
    draw: Annotated[list[RoomFeature], Field(max_length=8)] = Field(default_factory=list)
    """Its size, its shape and what stands in it."""
    poke: list[Poke] = Field(default_factory=list)
    lock: Prose | None = None
    """Its doors are locked, and this says what opens them."""
    sign: Prose | None = None
    """What gives its trap away."""
    trap: Prose | None = None
    foes: list[FoeGroup] = Field(default_factory=list)
    loot: Prose | None = None
    treasure: Silver | None = None
    """What its loot is worth, in silver."""
    site: bool = False
    """Whether it is the entry's SITE, and so has the entry's foes and prize."""


class Level(Model):
    name: Name | None = None
    form: PlanForm


class SecretDoor(Model):
    between: Pair
    """The area in which it can be noticed, then the one that it leads to."""
    tell: Prose | None = None
    """What gives it away."""


class Plan(Model):
    build: Build
    theme: Name | None = None
    """The dungeon theme that it was made from."""
    tier: Tier | None = None
    """Whom it suits."""
    about: Prose | None = None
    """What the place was, what befell it and who is there now."""
    want: Prose | None = None
    """What those who live in it want, and what they offer."""
    levels: Annotated[list[Level], Field(max_length=MOST_LEVELS)] = Field(default_factory=list)
    areas: Annotated[list[Area], Field(min_length=1, max_length=MOST_AREAS)]
    passages: Annotated[list[Pair], Field(max_length=MOST_AREAS**2)] = Field(default_factory=list)
    """Pairs of areas that are joined, by number. Between levels, a passage is a stair."""
    secret_doors: Annotated[list[SecretDoor], Field(max_length=MOST_AREAS)] = Field(
        default_factory=list
    )
    wandering: Annotated[list[Prose], Field(max_length=20)] = Field(default_factory=list)
    """Who may be met anywhere in it."""

    @property
    def is_dungeon(self) -> bool:
        return len(self.areas) > LARGEST_SMALL_PLAN

    def level(self, number: int) -> Level:
        """One that is not listed has no name, and looks as the plan's build suggests."""
        if number <= len(self.levels):
            return self.levels[number - 1]
        return Level(form=self.usual_form(self.build))

    @staticmethod
    def usual_form(build: Build) -> PlanForm:
        return PlanForm.CAVES if build is Build.DUG else PlanForm.HALLS

    def by_level(self) -> dict[int, dict[int, Area]]:
        """The areas by their numbers, for each level that has any."""
        levels = sorted({area.level for area in self.areas})
        numbered = list(enumerate(self.areas, 1))
        return {one: {n: area for n, area in numbered if area.level == one} for one in levels}

    def joins(self) -> list[Pair]:
        """Each pair of areas that a passage or a secret door joins: once, and the lower first."""
        pairs = [*self.passages, *(door.between for door in self.secret_doors)]
        return sorted({(min(pair), max(pair)) for pair in pairs if pair[0] != pair[1]})

    def secret_door(self, pair: Pair) -> SecretDoor | None:
        return next((door for door in self.secret_doors if {*door.between} == {*pair}), None)

    def secret_areas(self) -> set[int]:
        """Those that can be reached only through a secret door."""
        starts = {number for number, area in enumerate(self.areas, 1) if area.way_in} or {1}
        plain = [pair for pair in self.joins() if not self.secret_door(pair)]
        behind = {door.between[1] for door in self.secret_doors}
        return _reached(starts | behind, self.joins()) - _reached(starts, plain)

    def shown_levels(self, players: bool) -> list[int]:
        """The levels that have something to show to the GM, or to the ``players``."""
        hidden = self.secret_areas() if players else set()
        return [level for level, areas in self.by_level().items() if areas.keys() - hidden]

    def is_stair(self, pair: Pair) -> bool:
        """Whether two areas are on different levels, or on different floors of a tower."""
        one, other = (self.areas[number - 1] for number in pair)
        in_tower = self.level(one.level).form is PlanForm.TOWER
        return one.level != other.level or (
            in_tower and tower_floor(one.at) != tower_floor(other.at)
        )


def tower_floor(cell: Pair) -> Pair:
    """In a tower, each block of two cells by two is one round floor."""
    return cell[0] // 2, cell[1] // 2


def _reached(starts: set[int], pairs: list[Pair]) -> set[int]:
    found = set(starts)
    while more := {end for pair in pairs if not found.isdisjoint(pair) for end in pair} - found:
        found |= more
    return found
