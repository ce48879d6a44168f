"""The schema of a dungeon's theme. docs/writing-dungeons.md explains it for writers.

A dungeon is the theme's own rooms, with those of one *fate* (what befell the place) and of one
set of *occupants* (who is there now). An *interior* has neither, since it is written for one scene.
"""

from collections import Counter
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from generator.core.data import Model
from generator.king.library.schema import FoePiece, Piece, Plain, Room, Text, Told, texts
from generator.king.library.slots import SLOT, SLOTS, Slots
from generator.king.library.tags import known_topic
from generator.king.model.fields import ANY_CASE, Tier
from generator.king.model.vocabulary import Build, PlanForm


class Fate(Model):
    """What befell the place, and the rooms that show it."""

    text: Text
    rooms: list[Room] = Field(default=[])


class Occupants(Model):
    """Who is there now. Their leader is in the first of their rooms."""

    text: Text
    want: Text
    offer: Text
    """What talking to them can gain."""
    rumor: Text
    wandering: list[Text] = Field(default=[])
    rooms: Annotated[list[Room], Field(min_length=1)]


class Interior(Piece):
    """The inside of one stronghold or one relic's resting place, around its scene's own rooms."""

    form: PlanForm
    below: PlanForm = PlanForm.HALLS
    """The form of its second level."""
    levels: tuple[Plain, Plain]
    was: Text
    tells: Annotated[list[Text], Field(min_length=1)]
    """What gives a secret door away, in any room."""
    wandering: list[Text] = Field(default=[])
    foes: list[FoePiece] = Field(default=[])
    """Besides those of its scene."""
    rooms: list[Room]

    def variants(self) -> list[Fate | Occupants]:
        return []

    def all_rooms(self) -> list[Room]:
        return [*self.rooms, *(room for one in self.variants() for room in one.rooms)]

    def slots(self) -> Slots:
        return {**SLOTS, "room": tuple(room.id for room in self.all_rooms() if room.id)}

    @model_validator(mode="after")
    def _rooms_agree(self) -> Self:
        ids = Counter(room.id for room in self.all_rooms() if room.id)
        if twice := [key for key, count in ids.items() if count > 1]:
            raise ValueError(f'two rooms have the id "{twice[0]}".')
        for room in self.all_rooms():
            if room.lock and not rooms_named(room.lock):
                raise ValueError(f"{room.name}: a lock says where its key is, as {{room.ID}}.")
        return self

    @model_validator(mode="after")
    def _names_only_rooms_that_are_there(self) -> Self:
        own = {room.id for room in self.rooms}
        parts: list[tuple[object, list[Room]]] = [(one, one.rooms) for one in self.variants()]
        for part, rooms in [*parts, ([self.rooms, self.wandering, self.tells], [])]:
            if absent := set(rooms_named(part)) - own - {room.id for room in rooms}:
                raise ValueError(
                    f"{{room.{min(absent)}}} belongs to a fate or to occupants, "
                    "and only they may name it."
                )
        return self


class DungeonTheme(Interior):
    """An interior that stands by itself, with a name, a heart and people of its own."""

    also: list[Plain] = Field(default=[])
    """What else a GM might call it."""
    place: Annotated[str, ANY_CASE, AfterValidator(known_topic("places"))] | None = None
    """The kind of place whose ruins take this theme unless they name another."""
    build: Build = Build.DUG
    """Whether the halls of its first level are built above ground."""
    tier: Tier
    name: Told
    line: Told
    open: Text
    fates: Annotated[list[Fate], Field(min_length=1)]
    occupants: Annotated[list[Occupants], Field(min_length=1)]

    def variants(self) -> list[Fate | Occupants]:
        return [*self.fates, *self.occupants]

    @model_validator(mode="after")
    def _has_a_room_for_each_use(self) -> Self:
        uses = Counter(room.use for room in self.rooms)
        for use in ("entrance", "back way", "stair", "heart"):
            if uses[use] != 1:
                raise ValueError(f'a dungeon needs exactly one room with use = "{use}".')
        return self

    @model_validator(mode="after")
    def _has_every_foe(self) -> Self:
        names = {foe.name for foe in self.foes}
        for room in self.all_rooms():
            if unknown := room.foes.keys() - names:
                raise ValueError(f'{room.name}: "{min(unknown)}" is not among the dungeon’s foes.')
        return self


def rooms_named(value: object) -> list[str]:
    """The id in each ``{room.ID}`` of a text or of part of a theme."""
    return [part for text in texts(value) for root, part in SLOT.findall(text) if root == "room"]
