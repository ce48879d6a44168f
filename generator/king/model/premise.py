"""A premise: the world that a GM asked for. The campaign keeps it, so that later edits obey it."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from generator.core.data import Model
from generator.core.grid import Hex
from generator.king.model.fields import ANY_CASE, At, Id, Name, Prose, Tier
from generator.king.model.vocabulary import Biome, Climate, FactionType, Land

MOST_WISHES = 100
Words = Annotated[list[Name], Field(max_length=MOST_WISHES)]
Samples = Annotated[list[Name], Field(max_length=500)]
POINTS = (
    *("north", "northeast", "east", "southeast"),
    *("south", "southwest", "west", "northwest", "center"),
)


class SampleNames(Model):
    """A naming style of the GM's own."""

    places: Samples = Field(default=[])
    women: Samples = Field(default=[])
    men: Samples = Field(default=[])
    families: Samples = Field(default=[])

    def everything(self) -> list[str]:
        return [*self.places, *self.women, *self.men, *self.families]


class LandWish(Model):
    shape: Land | None = None
    mostly: Biome | None = None
    north: Biome | None = None
    northeast: Biome | None = None
    east: Biome | None = None
    southeast: Biome | None = None
    south: Biome | None = None
    southwest: Biome | None = None
    west: Biome | None = None
    northwest: Biome | None = None
    center: Biome | None = None

    def points(self) -> dict[str, Biome]:
        """What is asked for at each point of the compass, and at the center."""
        return {point: biome for point in POINTS if (biome := getattr(self, point))}


class Wish(Model):
    """Something that the GM asked for, which has a place on the map."""

    name: Name | None = None
    where: Name | None = None
    """A compass point, `center`, `coast`, `river`, a biome or a hex."""
    about: Prose | None = None
    at: At | None = None
    """The hex that it was given."""


class PlaceWish(Wish):
    kind: Name | None = None
    """A settlement's rank, or a kind of site."""
    people: Name | None = None
    """One of the premise's peoples, whose settlement it is."""


class PowerWish(Wish):
    theme: Name | None = None
    want: Prose | None = None
    tier: Tier | None = None
    id: Id | None = None
    """The faction that it became."""


class FactionWish(PowerWish):
    type: FactionType | None = None
    seat: Name | None = None
    """The name of a place."""
    head: Name | None = None
    against: Words = Field(default=[])


class VillainWish(PowerWish):
    stronghold: Name | None = None
    """The name of its seat."""


class PeopleWish(Wish):
    names: Name | SampleNames | None = None
    id: Id | None = None
    """The people that it became."""


class Premise(Model):
    name: Name | None = None
    size: Name | None = None
    climate: Climate | None = None
    tone: Annotated[Literal["mixed", "grim", "wondrous", "wry", "plain"], ANY_CASE] = "mixed"
    themes: Words = Field(default=[])
    without: Words = Field(default=[])
    """Topics that never appear."""
    without_words: Words = Field(default=[])
    """Words of the GM's choosing that never appear."""
    names: Annotated[list[Name | SampleNames], Field(max_length=MOST_WISHES)] = Field(default=[])
    land: LandWish = Field(default_factory=LandWish)
    places: Annotated[list[PlaceWish], Field(max_length=MOST_WISHES)] = Field(default=[])
    factions: Annotated[list[FactionWish], Field(max_length=30)] = Field(default=[])
    villain: VillainWish | None = None
    peoples: Annotated[list[PeopleWish], Field(max_length=12)] = Field(default=[])

    def wishes(self) -> Iterator[tuple[tuple[str | int, ...], Wish]]:
        """Each thing asked for, with the keys that lead to it."""
        for part in ("places", "factions", "peoples"):
            yield from (((part, index), one) for index, one in enumerate(getattr(self, part)))
        if self.villain:
            yield ("villain",), self.villain

    def place_at(self, place: Hex) -> PlaceWish | None:
        return next((one for one in self.places if one.at == place), None)

    def power(self, key: str | None) -> FactionWish | VillainWish | None:
        """The wish that became the faction of an id."""
        powers = [*self.factions, self.villain]
        return next((one for one in powers if one and key and one.id == key), None)
