"""The schema of the pieces that towns are written from. docs/towns.md explains it for writers."""

from typing import Annotated, Literal

from pydantic import Field

from generator.king.library.schema import Piece, Plain, Text
from generator.king.library.slots import PLACE_PARTS, SLOTS, Slots
from generator.king.model.fields import ANY_CASE, Tier
from generator.king.model.towns import PlaceKind, TownSiting
from generator.king.model.vocabulary import Rank

_PLAIN_SLOTS = ("keeper", "ruler", "god", "folk")
_PLOT_SLOTS = ("actor", "role", "aim", "job")
TOWN_SLOTS: Slots = {
    **SLOTS,
    **dict.fromkeys((*_PLAIN_SLOTS, *_PLOT_SLOTS), ()),
    **dict.fromkeys(("goal", "haunt", "scene"), PLACE_PARTS[:4]),
}


class TownPiece(Piece):
    size: Annotated[Literal["any", "small", "large"], ANY_CASE] = "any"
    """Small is a village or a small town, and large is any place but a village."""

    def slots(self) -> Slots:
        return TOWN_SLOTS

    def suits(self, rank: Rank) -> bool:
        if self.size == "small":
            return rank.size <= Rank.SMALL_TOWN.size
        return self.size == "any" or rank is not Rank.VILLAGE


class PlacePiece(TownPiece):
    """``text`` is shown to players. ``{keeper}`` is named before either text, in full."""

    kind: PlaceKind
    name: Plain
    sex: Annotated[Literal["woman", "man"], ANY_CASE] | None = None
    """The keeper's, if the writing gives it."""
    siting: TownSiting = TownSiting.ANYWHERE
    text: Text
    want: Text


class PlotTiePiece(TownPiece):
    """What a place of one of some kinds has to do with any plot."""

    kinds: Annotated[list[PlaceKind], Field(min_length=1)]
    text: Text


class DistrictPiece(TownPiece):
    name: Plain
    siting: TownSiting = TownSiting.ANYWHERE
    kinds: list[PlaceKind] = Field(default=[])
    """The places that are most at home in it."""
    text: Text


class HirelingPiece(TownPiece):
    tier: Tier = 1
    wage: Annotated[int, Field(ge=0)]
    text: Text


class FirstScenePiece(TownPiece):
    """``{goal}`` is where the first of the leads goes."""

    aloud: Text
    text: Text


class LeadPiece(TownPiece):
    """A job that takes a party to ``{goal}``, whatever is there."""

    text: Text
