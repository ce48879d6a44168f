"""The schema of a plot in the library. docs/library.md explains it for writers.

A plot names its own slots: one for each of its people, one for each of its parts, and
``{turn.…}`` for the words that differ from one of its turns to another.
"""

from typing import Annotated, Final, Literal, Self

from pydantic import Field, model_validator

from generator.core.data import Model
from generator.king.library.schema import (
    Grounds,
    Hooks,
    Needs,
    Piece,
    Plain,
    Rule,
    Scene,
    SlotName,
    Text,
    Told,
    require,
)
from generator.king.library.slots import PLACE_PARTS, SLOTS, Slots
from generator.king.model.fields import ANY_CASE
from generator.king.model.vocabulary import Build, FactionType, Rank

SIDES = ("first", "second")
Side = Annotated[Literal["first", "second", "menace"], ANY_CASE]
HAMLET: Final = "hamlet"
"""A steading that a plot has peopled. It is too small to have a rank in the rules."""
Size = Rank | Annotated[Literal["hamlet"], ANY_CASE]


class ActorPiece(Model):
    sex: Annotated[Literal["woman", "man"], ANY_CASE]
    home: SlotName
    """The part at which they are found."""
    role: Text
    wants: Text
    kin: SlotName | None = None
    """Someone whose family name they share."""
    crosses: bool = False
    """Whether they are well and at large, so that another plot may have had dealings with them."""


class PartPiece(Scene):
    """A place of the plot's own, written as a full entry."""

    id: SlotName
    role: Text
    kind: Annotated[Literal["settlement", "seat", "ruin", "wild"], ANY_CASE]
    side: Side | None = None
    """Whose seat it is."""
    ground: Grounds = Field(default=["any"])
    needs: Needs = Field(default=[])
    ranks: list[Size] = Field(default=[])
    """The sizes of settlement of which it is true. With none given, it is true of any."""
    optional: bool = False
    ruler: Text | None = None
    want: Plain | None = None
    """The Want that a seat shows, which takes the place of the card's."""
    cheap: Plain | None = None
    build: Build = Build.BUILT

    @model_validator(mode="after")
    def _has_what_its_kind_needs(self) -> Self:
        needed = {"settlement": ("ruler",), "seat": ("side", "ruler"), "wild": ("name",)}
        require(self, ("hook", *needed.get(self.kind, ())), f"a {self.kind} part")
        return self

    def suits_size(self, size: Size | None) -> bool:
        return not self.ranks or size in self.ranks


class Tie(Model):
    """A part of the great plot whose scene is the menace's, the founders' or a people's own."""

    id: SlotName
    role: Text
    kind: Annotated[Literal["stronghold", "relic", "people"], ANY_CASE]
    summary: Told
    """What the plot adds to that scene's summary."""
    hook: Hooks


class CoursePiece(Model):
    name: Plain
    text: Told


class AftermathPiece(Model):
    at: SlotName
    line: Text
    summary: Text
    open: Text
    site: Text | None = None
    """The whole SITE line, for a place with a plan whose old SITE would no longer be true."""


class StepNow(Model):
    name: Plain
    effect: Rule


class StepPiece(Model):
    day: Annotated[int, Field(ge=1)]
    at: SlotName
    text: Told
    news: Text
    now: StepNow | None = None
    unrest: Annotated[int, Field(ge=-3, le=3)] = 0
    crowns: Side | None = None
    corrupts: bool = False
    dies: list[SlotName] = Field(default=[])
    lost: bool = False
    aftermath: list[AftermathPiece] = Field(default=[])

    @model_validator(mode="after")
    def _has_a_consequence(self) -> Self:
        if not any([self.now, self.unrest, self.crowns, self.corrupts, self.dies, self.lost]):
            raise ValueError("a step needs now, unrest, crowns, corrupts, dies or lost.")
        return self


class FoilingPiece(Model):
    text: Text
    news: Text


class CrossingPiece(Model):
    """``{stranger}`` is someone from another plot, who is found at ``{abroad}``."""

    at: SlotName
    text: Text
    """Follows that part's HIDDEN."""
    payoff: Text


class PlotPiece(Piece):
    name: Told
    motif: Plain | None = None
    menace: Plain | None = None
    """The id of the menace that drives it, which makes it a great plot."""
    first: list[FactionType] = Field(default=[])
    """The types of faction that may be ``{first}``."""
    second: list[FactionType] = Field(default=[])
    text: Told
    secret: Told
    turns: list[dict[SlotName, Text]] = Field(default=[{}], min_length=1)
    people: dict[SlotName, ActorPiece]
    parts: Annotated[list[PartPiece], Field(min_length=2)]
    ties: list[Tie] = Field(default=[])
    ways_in: Annotated[list[Text], Field(min_length=2)]
    choices: Annotated[list[CoursePiece], Field(min_length=2)]
    steps: Annotated[list[StepPiece], Field(min_length=4, max_length=6)]
    endings: Annotated[list[CoursePiece], Field(min_length=2)]
    foiled: FoilingPiece
    crossing: CrossingPiece | None = None

    @property
    def part_ids(self) -> list[str]:
        return [*(part.id for part in self.parts), *(tie.id for tie in self.ties)]

    def slots(self) -> Slots:
        return {
            **SLOTS,
            **dict.fromkeys([*self.people, "stranger", "people"], ()),
            **dict.fromkeys([*self.part_ids, "abroad"], PLACE_PARTS),
            "turn": tuple(self.turns[0]),
        }

    @model_validator(mode="after")
    def _names_only_its_own(self) -> Self:
        own = [*self.people, *self.part_ids]
        if taken := [one for one in own if own.count(one) > 1 or one in SLOTS]:
            raise ValueError(f'"{taken[0]}" is a slot already. Choose another name.')
        if any(turn.keys() != self.turns[0].keys() for turn in self.turns):
            raise ValueError("every turn needs the same keys.")
        sure = [one for one in self.part_ids if one not in self._optional()]
        places = [
            *(one.home for one in self.people.values()),
            *(step.at for step in self.steps),
            *(one.at for step in self.steps for one in step.aftermath),
            *([self.crossing.at] if self.crossing else []),
        ]
        if stray := [one for one in places if one not in sure]:
            raise ValueError(f'"{stray[0]}" is not one of the parts that it always has.')
        people = [*(one.kin for one in self.people.values()), *self._dead()]
        if stray := [one for one in people if one and one not in self.people]:
            raise ValueError(f'"{stray[0]}" is not one of its people.')
        if doomed := [one for one in self._dead() if self.people[one].crosses]:
            raise ValueError(f'"{doomed[0]}" dies on the clock, and so cannot cross into a plot.')
        return self

    def _optional(self) -> list[str]:
        return [part.id for part in self.parts if part.optional]

    def _dead(self) -> list[str]:
        return [one for step in self.steps for one in step.dies]
