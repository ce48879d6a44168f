"""Chooses the scene for each full entry.

A plot's part or a premise's place comes first, then the scene of whoever lives there (a menace,
a creature, a faction) or of the relic, and for any other hex an untold situation.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations

from generator.core.grid import Hex
from generator.core.words import counted
from generator.king.library.author import Author
from generator.king.library.cast import Cast
from generator.king.library.plot_schema import PartPiece
from generator.king.library.scenes import can_stage, leads_near
from generator.king.library.schema import (
    Card,
    CommonCourt,
    Court,
    CreaturePiece,
    FoundersPiece,
    Hold,
    Menace,
    Piece,
    Scene,
    SeatScene,
    Situation,
)
from generator.king.library.tags import KINDRED
from generator.king.model.campaign import Campaign
from generator.king.model.references import refer
from generator.king.model.vocabulary import Depth
from generator.king.worldgen.plots import enter_plot, part_at
from generator.king.worldgen.premise.scenes import asked_scene
from generator.king.worldgen.premise.villain import sited

SHORT, LONG = 85, 255
"""A scene of fewer words is short, and one of more is long."""
PAYOFF = 25
"""About how many words a payoff adds."""
ODD_LENGTH_SHARE = 0.15
"""Of the entries, so many should be short, and as many long."""
FAR_APART = 15
"""The fewest hexes between two tellings of one situation."""


@dataclass(frozen=True)
class Choice:
    """A hex and the scene that it has been given."""

    place: Hex
    piece: Piece
    scene: Scene
    tier: int
    owner: str | None = None
    """The id of the faction or creature whose own scene it is."""

    @property
    def origin(self) -> str:
        is_part = isinstance(self.scene, PartPiece)
        return f"{self.piece.id}/{getattr(self.scene, 'id', '')}" if is_part else self.piece.id


def cast_for(author: Author, choice: Choice, *path: object, hopeful: bool = False) -> Cast:
    """A cast that knows whose scene it is telling, and the plot that the hex is part of."""
    cast = _cast(author, choice.place, *path, hopeful=hopeful)
    if found := part_at(author, choice.place):
        enter_plot(author, cast, *found[:2])
    if choice.owner and isinstance(choice.scene, SeatScene | Court):
        own_card = isinstance(choice.piece, Card)
        cast.as_faction(choice.owner, with_its_people=own_card)
    for key, faith in author.campaign.faiths.items():
        if faith.origin in choice.piece.belongs_to:
            cast.words["faith"] = refer(key)
    return cast


def retold(campaign: Campaign) -> list[list[Hex]]:
    """The hexes of each situation that the gazetteer tells more than once."""
    return [places for places in _tellings(campaign).values() if len(places) > 1]


def remark_on_repeats(campaign: Campaign) -> str | None:
    """What a GM should be told if the map needed more stories than the library has."""
    if not (again := retold(campaign)):
        return None
    closest = min(a.distance(b) for places in again for a, b in combinations(places, 2))
    return (
        f"This map is too large for the library: {counted(len(again), 'situation')} had to be "
        f"told more than once, at least {closest} hexes apart."
    )


class SceneChooser:
    """Keeps count of what it has chosen, so that lengths vary and repeats lie far apart."""

    def __init__(self, author: Author) -> None:
        self._author, self._campaign = author, author.campaign
        self._mouths = author.campaign.mouths()
        self._told = _tellings(author.campaign)
        self._lengths: Counter[str | None] = Counter()
        told = filter(None, map(author.library.pieces.get, self._told))
        self._marked = {_sole_owner(piece) for piece in told} | {None}

    def choose(self, place: Hex) -> Choice | None:
        choice = next(self._own_scenes(place), None) or self._situation(place)
        if choice:
            self._told[choice.origin].append(place)
            self._lengths[_length(choice.scene)] += 1
            self._marked.add(_sole_owner(choice.piece))
        return choice

    def _own_scenes(self, place: Hex) -> Iterator[Choice]:
        campaign, pieces = self._campaign, self._author.library.pieces
        if (found := part_at(self._author, place)) and isinstance(part := found[2], PartPiece):
            yield Choice(place, found[1], part, part.tier)
        cast = _cast(self._author, place, "entry", hopeful=True)
        if asked := asked_scene(self._author, place, cast):
            yield Choice(place, asked, asked, asked.tier)
        for key in campaign.seated_at(place):
            yield from self._seat(place, key)
        for key, creature in campaign.creatures.items():
            piece = pieces.get(creature.origin or "")
            if creature.lair == place and isinstance(piece, CreaturePiece) and piece.lair:
                yield Choice(place, piece, piece.lair, creature.tier, key)
        if (past := campaign.history) and past.relic.at == place:
            piece = pieces.get(past.relic.origin or "")
            if isinstance(piece, FoundersPiece) and piece.relic_site:
                yield Choice(place, piece, piece.relic_site, piece.relic_site.tier)

    def _seat(self, place: Hex, key: str) -> Iterator[Choice]:
        author, cell, faction = (
            self._author,
            self._campaign.hexes[place],
            self._campaign.factions[key],
        )
        card = author.library.pieces.get(faction.origin or "")
        setting, cast = author.settings.at(place), _cast(author, place, "seat", hopeful=True)
        cast.as_faction(key)
        tier = cell.stronghold.tier if cell.stronghold else None

        def stageable(scene: Scene) -> bool:
            return can_stage(scene, cast)

        def suited(court: CommonCourt) -> bool:
            return faction.type in court.types

        if tier and isinstance(card, Menace):
            yield Choice(place, card, sited(author, place, key, card.seat), tier, key)
        elif tier and faction.is_menace:
            hold = author.choose(Hold, "holds", setting, cast.rng, usable=stageable)
            yield from (
                [Choice(place, hold, sited(author, place, key, hold), tier, key)] if hold else []
            )
        elif cell.is_living:
            untold = isinstance(card, Card) and not (faction.rewritten or self._told[card.id])
            if untold and isinstance(card, Card) and card.court and stageable(card.court):
                yield Choice(place, card, card.court, card.court.tier, key)
            court = author.choose(CommonCourt, "courts", setting, cast.rng, suited, stageable, True)
            yield from [Choice(place, court, court, court.tier, key)] if court else []

    def _situation(self, place: Hex) -> Choice | None:
        """What is fresh comes before a hook within reach, and that before a length that is due."""
        author, cell = self._author, self._campaign.hexes[place]
        cast, setting = _cast(author, place, "entry", hopeful=True), author.settings.at(place)
        if cell.settlement:
            kind = "settlement" if cell.is_living else "ruin"
        else:
            kind = "mouth" if place in self._mouths else "wild"

        def on(ground: object, test: Callable[[Situation], bool], fresh: bool) -> Situation | None:
            return author.choose(
                Situation,
                "situations",
                setting._replace(biome=KINDRED[cell.biome]) if ground == "kindred" else setting,
                cast.rng,
                lambda one: one.kind == kind and (not cell.is_living or cell.rank in one.ranks),
                lambda one: test(one) and can_stage(one, cast),
                fresh,
            )

        due = self._length_due()
        grounds = ["own", "kindred"] if cell.biome in KINDRED else ["own"]
        tries: list[tuple[Callable[[Situation], bool], bool]] = [
            (
                lambda one: bool(_sole_owner(one) or _length(one) == due) and leads_near(one, cast),
                True,
            ),
            (lambda one: leads_near(one, cast), True),
            (lambda one: bool(cast.leads(one.hook)), True),
            (lambda one: True, True),
            (lambda one: self._apart(one, place) >= FAR_APART, False),
        ]
        if kind != "wild" or cell.name:
            tries += [(lambda one: self._apart(one, place) > 2, False), (lambda one: True, False)]
        tries = [*self._asked_first(place, cast), *tries[due is None :]]
        found = (on(ground, test, fresh) for test, fresh in tries for ground in grounds)
        piece = next(filter(None, found), None)
        return Choice(place, piece, piece, piece.tier) if piece else None

    def _asked_first(
        self, place: Hex, cast: Cast
    ) -> Iterator[tuple[Callable[[Situation], bool], bool]]:
        """What comes before any length or hook: a people's own stories, the first mark of each
        faith, founder and fall, and then stories in the premise's tone.
        """
        town, tone = self._campaign.hexes[place].settlement, self._campaign.premise.tone
        if town and (people := self._campaign.peoples.get(town.people or "")):
            yield lambda one: people.origin in one.belongs_to, True
        yield lambda one: _sole_owner(one) not in self._marked, True
        if tone != "mixed":
            yield lambda one: one.tone == tone and leads_near(one, cast), True

    def _length_due(self) -> str | None:
        wanted = ODD_LENGTH_SHARE * (self._lengths.total() + 1)
        return next((one for one in ("short", "long") if self._lengths[one] < wanted), None)

    def _apart(self, piece: Situation, place: Hex) -> float:
        return min(map(place.distance, self._told[piece.id]), default=float("inf"))


def _sole_owner(piece: Piece) -> str | None:
    """The one faith, founder, fall or people that a piece was written for."""
    return piece.belongs_to[0] if len(piece.belongs_to) == 1 else None


def _length(scene: Scene) -> str | None:
    """A plot's part is printed with the payoff of another."""
    words = scene.words + PAYOFF * isinstance(scene, PartPiece)
    return "short" if words < SHORT else "long" if words > LONG else None


def _tellings(campaign: Campaign) -> dict[str, list[Hex]]:
    told: dict[str, list[Hex]] = defaultdict(list)
    for place, cell in campaign.hexes.items():
        if cell.depth is Depth.FULL and cell.entry and cell.entry.origin:
            told[cell.entry.origin].append(place)
    return told


def _cast(author: Author, place: Hex, *path: object, hopeful: bool = False) -> Cast:
    cast = author.cast(place, "hex", place, *path, hopeful=hopeful)
    ways = author.campaign.mouths().get(place)
    cast.places["exit"] = ways[0][2].at if ways else None
    return cast
