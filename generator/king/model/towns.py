"""What a living settlement holds for a party: places to go, people to deal with, things to hear."""

from typing import Annotated

from pydantic import Field

from generator.core.data import Model
from generator.king.model.fields import At, Id, Name, Prose, Tier, Written
from generator.king.model.vocabulary import Word

MOST_PLACES, MOST_DISTRICTS = 40, 12


class PlaceKind(Word):
    INN = "inn"
    SMITH = "smith"
    HEALER = "healer"
    TEMPLE = "temple"
    MARKET = "market"
    COURT = "court"
    SHADY = "shady"
    TRADE = "trade"


class TownSiting(Word):
    """Where on the street map something belongs."""

    ANYWHERE = "anywhere"
    CENTER = "center"
    EDGE = "edge"
    WATER = "water"


class District(Written):
    name: Name
    text: Prose = ""
    siting: TownSiting = TownSiting.ANYWHERE


class TownPlace(Written):
    """An inn, a shop or the like. Players may know its name, kind, keeper and text."""

    name: Name
    kind: PlaceKind = PlaceKind.TRADE
    keeper: Prose | None = None
    text: Prose = ""
    """What any caller sees."""
    want: Prose | None = None
    """What the keeper would have a party do."""
    tie: Prose | None = None
    """How the place bears on a plot."""
    plot: Id | None = None
    """The plot that `tie` speaks of."""
    district: Annotated[int, Field(ge=1)] | None = None
    """By number, in the order written."""
    siting: TownSiting = TownSiting.ANYWHERE
    hidden: bool = False
    """Whether it is kept from the players."""


class TownRumor(Written):
    text: Prose
    truth: Prose | None = None
    """Given only when the rumor is false."""
    to: At | None = None
    """The place that it is about."""


class Hireling(Written):
    text: Prose
    tier: Tier = 1
    wage: Annotated[int, Field(ge=0)] | None = None
    """In silver a day."""


class FirstScene(Written):
    aloud: Prose
    """To read to the players."""
    text: Prose = ""
    """What is going on, for the GM."""
    to: At | None = None
    """The place that it points to."""


class TownLead(Written):
    """A first job, which takes a new party a short way out of town."""

    text: Prose
    to: At | None = None


class StreetMap(Model):
    """The streets are worked out from this, the rank, and the hex's water and roads."""

    seed: Name
    walled: bool = False


class Town(Model):
    """One with a street map has a spread of its own in the book."""

    street_map: StreetMap | None = None
    districts: Annotated[list[District], Field(max_length=MOST_DISTRICTS)] = Field(
        default_factory=list
    )
    places: Annotated[list[TownPlace], Field(max_length=MOST_PLACES)] = Field(default_factory=list)
    rumors: list[TownRumor] = Field(default_factory=list)
    hirelings: list[Hireling] = Field(default_factory=list)
    first_scene: FirstScene | None = None
    leads: list[TownLead] = Field(default_factory=list)

    def numbered(self) -> list[tuple[int, TownPlace]]:
        """The hidden places come last, so that the players' numbers are the GM's, with no gap."""
        return list(enumerate(sorted(self.places, key=lambda place: place.hidden), 1))
