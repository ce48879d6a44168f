"""Gives living settlements their places and keepers, and the chief ones much more.

A *mapped* town has a street map, districts, rumors and hirelings. Every function here adds what is
missing and replaces nothing, so `new`, `fill`, `town` and `reroll` all share them.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice
from typing import TypeVar

from generator.core.grid import Hex
from generator.core.streams import digest
from generator.king.library.author import Author
from generator.king.library.cast import Cast
from generator.king.library.schema import texts
from generator.king.library.town_schema import (
    DistrictPiece,
    FirstScenePiece,
    HirelingPiece,
    LeadPiece,
    PlacePiece,
    PlotTiePiece,
    TownPiece,
)
from generator.king.model.campaign import Campaign
from generator.king.model.fields import first_named, prose
from generator.king.model.hexes import Cell
from generator.king.model.names import everything_named, plain
from generator.king.model.plots import Actor, Plot
from generator.king.model.references import escaped, refer, references
from generator.king.model.towns import (
    District,
    FirstScene,
    Hireling,
    PlaceKind,
    StreetMap,
    Town,
    TownLead,
    TownPlace,
    TownRumor,
    TownSiting,
)
from generator.king.model.vocabulary import Depth, Rank
from generator.king.rules.pace import Mode, Spot
from generator.king.rules.paths import Paths, spread
from generator.king.worldgen.plots import piece_of

P = TypeVar("P", bound=TownPiece)
T = TypeVar("T")

# What a settlement has, in the order that it gains them. "a|b" is either.
UNMAPPED_KINDS = ("inn", "trade|smith|healer|market", "temple|healer|trade", "smith|trade", "shady")
MAPPED_KINDS = (
    *("inn", "market", "smith", "temple|healer", "court", "shady", "trade", "healer|temple"),
    *("inn", "trade", "trade", "shady", "market|trade", "trade"),
)
UNMAPPED_PLACES = {Rank.VILLAGE: 2, Rank.SMALL_TOWN: 3, Rank.TOWN: 5}
MAPPED_PLACES = {Rank.VILLAGE: 8, Rank.SMALL_TOWN: 9, Rank.TOWN: 10, Rank.CITY: 12}
RUMORS, LEADS, TIES, SPARE_NAMES = 6, 3, 3, 12
LEAD_DAYS = 2
ERRAND_SLOTS = ("town", "market", "ruin", "wild")
# A town is tied only to plots with a part within this many hexes, unless it has none so near.
PLOT_REACH = 6
_WALL = re.compile(r"\b(the|its|town) (walls?|gates?|ramparts?)\b")
_BEFALLS = re.compile(r"\b(party|traveler|you)\b")
_NO_WALL = re.compile(r"\b(no walls?|unwalled|without (a )?walls?)\b")


def write_towns(author: Author) -> list[Hex]:
    """Furnish the `unfurnished`, and give their hexes."""
    campaign = author.campaign
    wanting = unfurnished(campaign)
    # The chief towns have the first pick of the library.
    for place in sorted(
        wanting, key=lambda at: (at != campaign.start, not _is_chief(campaign, at))
    ):
        TownWriter(author, place).complete(mapped=_is_chief(campaign, place))
    return wanting


def unfurnished(campaign: Campaign) -> list[Hex]:
    """The settlements that have nothing yet, or that have come to deserve a map.

    One that the GM described or locked is not among them.
    """
    return [place for place in campaign.living() if _is_wanting(campaign, place)]


def write_spare_names(author: Author) -> None:
    """Women's and men's by turns, for each region that has none."""
    for key, region in author.campaign.regions.items():
        if not region.spare_names and (hexes := author.campaign.hexes_of(key)):
            wild = (at for at in hexes if not author.campaign.hexes[at].settlement)
            style, rng = author.style(next(wild, hexes[0])), author.rng("spare names", key)
            region.spare_names = [
                author.namer.person(style, number % 2 == 0, rng) for number in range(SPARE_NAMES)
            ]


def short_walks(author: Author, place: Hex) -> list[Hex]:
    """The other hexes that a party on foot can reach within LEAD_DAYS."""
    days = islice(spread(Paths(author.survey, Mode.FOOT), Spot(place)), LEAD_DAYS + 1)
    reached = set().union(*days)
    return [at for at in author.campaign.hexes if at != place and Spot(at) in reached]


def _is_chief(campaign: Campaign, place: Hex) -> bool:
    return place == campaign.start or campaign.hexes[place].rank in (Rank.CITY, Rank.GREAT_CITY)


def _is_wanting(campaign: Campaign, place: Hex) -> bool:
    cell = campaign.hexes[place]
    if cell.is_described or cell.locked:
        return False
    return not cell.town or (_is_chief(campaign, place) and not cell.town.street_map)


class TownWriter:
    """Writes one settlement's passages. Each `new_…` gives None if no piece will do."""

    def __init__(self, author: Author, place: Hex) -> None:
        self._author, self._place = author, place
        self._campaign = author.campaign
        self._cell = cell = author.campaign.hexes[place]
        self._rank = cell.rank or Rank.VILLAGE
        self._rng = author.rng("hex", place, "town")
        self._ties: set[str] = set()
        self.town = cell.town = cell.town or Town()

    def complete(self, mapped: bool) -> None:
        town, size = self.town, self._rank.size
        if mapped and not town.street_map:
            seed = digest(self._author.seed, "streets", str(self._place))
            town.street_map = StreetMap(seed=seed, walled=self._is_walled())
        if not town.street_map:
            self._add_places(UNMAPPED_KINDS[: UNMAPPED_PLACES.get(self._rank)])
            return
        _top_up(town.districts, 0 if self._rank is Rank.VILLAGE else size + 1, self.new_district)
        self._add_places(MAPPED_KINDS[: MAPPED_PLACES.get(self._rank)])
        self.tie_to_plots()
        if self._place == self._campaign.start:
            _top_up(town.leads, LEADS, self.new_lead)
            town.first_scene = town.first_scene or self.new_first_scene()
        _top_up(town.rumors, RUMORS, self.new_rumor)
        _top_up(town.hirelings, 3 + (size >= Rank.CITY.size), self.new_hireling)

    def new_place(self, *kinds: PlaceKind) -> TownPlace | None:
        """A people's own village has a place that was written for such, where there is one."""
        cast, own = self._cast(), {one.origin for one in self.town.places}
        cast.people["keeper"] = ""  # named only once a piece has been chosen

        def wanted(piece: PlacePiece) -> bool:
            return piece.kind in kinds and piece.id not in own and self._is_unlike(piece.name)

        def theirs(piece: PlacePiece) -> bool:
            return wanted(piece) and "{folk}" in piece.text

        piece = self._choose(PlacePiece, "places", cast, theirs) if "folk" in cast.words else None
        if not (piece := piece or self._choose(PlacePiece, "places", cast, wanted)):
            return None
        woman = piece.sex == "woman" if piece.sex else self._rng.random() < 0.5
        keeper = cast.new_person("keeper", woman, self._place)
        cast.tell("{keeper}")  # the key gives the full name first, so the texts use the forename
        return TownPlace(
            name=piece.name,
            kind=piece.kind,
            keeper=refer(keeper),
            text=cast.tell(piece.text),
            want=cast.tell(piece.want),
            district=self._district_for(piece.kind, piece.siting),
            siting=piece.siting,
            hidden=piece.kind is PlaceKind.SHADY,
        ).stamp(piece.id)

    def new_district(self) -> District | None:
        """A town has a center first, and then a waterfront if it has water."""
        cast, own = self._cast(), self.town.districts
        taken, origins = Counter(one.siting for one in own), {one.origin for one in own}
        lacking = (
            [siting] for siting in (TownSiting.CENTER, TownSiting.WATER) if not taken[siting]
        )
        rest = [TownSiting.ANYWHERE, *[TownSiting.EDGE] * (taken[TownSiting.EDGE] < 2)]
        for sitings in (*lacking, rest):

            def wanted(piece: DistrictPiece, sitings: list[TownSiting] = sitings) -> bool:
                return (
                    piece.siting in sitings
                    and piece.id not in origins
                    and self._is_unlike(piece.name)
                )

            if piece := self._choose(DistrictPiece, "districts", cast, wanted):
                text = cast.tell(piece.text)
                return District(name=piece.name, text=text, siting=piece.siting).stamp(piece.id)
        return None

    def new_hireling(self) -> Hireling | None:
        cast = self._cast()
        if piece := self._choose(HirelingPiece, "hirelings", cast):
            text = cast.tell(piece.text)
            return Hireling(text=text, tier=piece.tier, wage=piece.wage).stamp(piece.id)
        return None

    def new_rumor(self) -> TownRumor | None:
        """What a place nearby says of itself, so the two cannot disagree. Two may be false."""
        hexes, town = self._campaign.hexes, self.town
        told = {one.to for one in town.rumors} | {self._place}
        leads = {one.to for one in town.leads}
        heard = Counter(x.to for cell in hexes.values() if cell.town for x in cell.town.rumors)
        own = self._cell.entry and self._cell.entry.rumor
        enough_lies = sum(bool(one.truth) for one in town.rumors) >= 2
        talk = {
            at: cell.entry.talk
            for at, cell in hexes.items()
            if cell.entry and cell.entry.talk and not (own and cell.entry.talk.text == own.text)
            if at not in told and not cell.hidden
        }

        def cost(at: Hex) -> float:
            stale = heard[at] + (at in leads) + 2 * bool(enough_lies and talk[at].truth)
            return self._place.distance(at) + 4 * stale + hexes[at].is_living + self._rng.random()

        if not (to := min(talk, key=cost, default=None)):
            return None
        return TownRumor(text=talk[to].text, truth=talk[to].truth, to=to).stamp("talk")

    def new_lead(self) -> TownLead | None:
        if not (to := self._lead_goal()):
            return None
        cast = self._cast()
        cast.places["goal"] = to
        piece = self._choose(LeadPiece, "leads", cast)
        return TownLead(text=cast.tell(piece.text), to=to).stamp(piece.id) if piece else None

    def new_first_scene(self) -> FirstScene | None:
        cast = self._cast()
        cast.places["goal"] = to = next((one.to for one in self.town.leads), None)
        if piece := self._choose(FirstScenePiece, "first_scenes", cast):
            aloud, text = cast.tell(piece.aloud), cast.tell(piece.text)
            return FirstScene(aloud=aloud, text=text, to=to).stamp(piece.id)
        return None

    def tie_to_plots(self) -> None:
        """Tie places to the nearest plots in turn, until TIES of them are."""
        places, plots = self.town.places, self._near_plots()
        free = [one for one in places if not (one.tie or one.locked or one.rewritten)]
        for place in self._rng.sample(free, len(free)) if plots else ():
            tied = Counter(one.plot for one in places if one.tie)
            if tied.total() >= TIES:
                return
            self._tie(place, min(plots, key=tied.__getitem__))

    def _tie(self, place: TownPlace, key: str) -> None:
        cast = self._cast()
        if (keeper := first_named(place.keeper)) not in self._campaign.people:
            return
        cast.bind({"keeper": keeper or ""})
        cast.tell("{keeper}")
        self._cast_plot(cast, self._campaign.plots[key])

        def wanted(piece: PlotTiePiece) -> bool:
            return place.kind in piece.kinds and piece.id not in self._ties

        if piece := self._choose(PlotTiePiece, "plot_ties", cast, wanted):
            self._ties.add(piece.id)
            place.tie, place.plot = cast.tell(piece.text), key
            place.stamp(place.origin or "")

    def _cast_plot(self, cast: Cast, plot: Plot) -> None:
        """Fill the slots of a tie from a plot, with whatever the towns have used of it least."""
        towns = (cell.town.places for cell in self._campaign.hexes.values() if cell.town)
        said = " ".join(one.tie for places in towns for one in places if one.tie)
        here = {x.id for one in self.town.places for x in references(one.tie or "")}
        unmet = (one for one in self._at_large(plot) if one.person not in here)
        if actor := min(unmet, key=lambda x: said.count(x.person), default=None):
            cast.people["actor"] = actor.person
            cast.places["haunt"] = self._campaign.people[actor.person].home
            cast.words |= {"role": actor.role, "aim": actor.wants[:1].lower() + actor.wants[1:]}
        # A keeper can pass on a way in that is news from elsewhere, but not one that is a scene.
        news = (x for x in plot.ways_in if refer(self._place) not in x and not _BEFALLS.search(x))
        if job := next((one for one in news if one not in said), None):
            cast.words["job"] = job
        parts = (x.at for x in plot.parts if x.at not in (self._place, cast.places.get("haunt")))
        cast.places["scene"] = min(parts, key=self._place.distance, default=None)

    def _at_large(self, plot: Plot) -> Iterator[Actor]:
        """The actors who live elsewhere, and who are fit to have had dealings with a town."""
        piece = piece_of(self._author, plot)
        slots = (slot for slot, one in piece.people.items() if one.crosses) if piece else ()
        free = {plot.cast.get(slot) for slot in slots}
        for actor in plot.actors:
            person = self._campaign.people[actor.person]
            if actor.person in free and person.alive and person.home not in (None, self._place):
                yield actor

    def _near_plots(self) -> list[str]:
        distances = {
            key: min(self._place.distance(part.at) for part in plot.parts)
            for key, plot in self._campaign.plots.items()
            if plot.parts and not plot.ended
        }
        ranked = sorted(distances, key=distances.__getitem__)
        return [key for key in ranked if distances[key] <= PLOT_REACH] or ranked[:1]

    def _lead_goal(self) -> Hex | None:
        """A written place within a short walk, and for choice a wild one that is no stronghold.

        A lead's errand is written for any place, so it goes to a plot's own only as a last resort.
        """
        hexes, taken = self._campaign.hexes, {one.to for one in self.town.leads}
        near = set(short_walks(self._author, self._place))

        def cost(at: Hex) -> tuple[float, ...]:
            cell, distance = hexes[at], self._place.distance(at)
            unfit = 2 * bool(cell.stronghold or at in self._author.landmarks.apart) + cell.is_living
            return (0 if at in near else distance), unfit, distance + 2 * self._rng.random()

        goals = (at for at, cell in hexes.items() if is_goal(cell) and at != self._place)
        return min((at for at in goals if at not in taken), key=cost, default=None)

    def _add_places(self, wanted: tuple[str, ...]) -> None:
        """A place that is there already stands for the first of these that it could be."""
        places, lacking = self.town.places, [one.split("|") for one in wanted]
        for place in places:
            if match := next((kinds for kinds in lacking if place.kind in kinds), None):
                lacking.remove(match)
            if self.town.districts and not (place.district or place.locked or place.rewritten):
                place.district = self._district_for(place.kind, place.siting)
                place.stamp(place.origin or "")
        before = len(places)
        for kinds in lacking[: max(0, len(wanted) - before)]:
            new = [kind for kind in kinds if all(one.kind != kind for one in places)]
            if place_ := self.new_place(*map(PlaceKind, new or kinds)):
                places.append(place_)
        places[before:] = sorted(places[before:], key=lambda one: one.district or 0)

    def _district_for(self, kind: PlaceKind, siting: TownSiting) -> int | None:
        districts, held = self.town.districts, Counter(one.district for one in self.town.places)

        def cost(number: int) -> float:
            district = districts[number - 1]
            piece = self._author.library.pieces.get(district.origin or "")
            at_home = isinstance(piece, DistrictPiece) and kind in piece.kinds
            sited = siting is not TownSiting.ANYWHERE and siting is district.siting
            return held[number] - 1.5 * at_home - 9 * sited + self._rng.random() / 2

        return min(range(1, len(districts) + 1), key=cost, default=None)

    def _is_walled(self) -> bool:
        """As its entry has it. Where that does not say, every city is, and half of the towns."""
        entry = self._cell.entry
        said = " ".join(prose([entry.line, entry.summary, entry.open])) if entry else ""
        if self._rank is Rank.VILLAGE or _NO_WALL.search(said):
            return False
        return bool(_WALL.search(said)) or self._rank.size + 2 * self._rng.random() >= 4

    def _is_unlike(self, name: str) -> bool:
        """An inn that was called after a lair or a plot would seem to the players to be a clue."""
        return plain(name) not in self._names

    @cached_property
    def _names(self) -> set[str]:
        things = everything_named(self._campaign)
        return {plain(one.name) for one in things if one.kind != "person"}

    @cached_property
    def _errands(self) -> dict[str, list[Hex]]:
        """The nearest few places for each slot, where it has any."""
        near = {slot: self._author.landmarks.near(self._place, slot) for slot in ERRAND_SLOTS}
        hexes = self._campaign.hexes
        named = {slot: [at for at in near[slot][:8] if hexes[at].name] for slot in near}
        return {slot: places for slot, places in named.items() if places}

    def _cast(self) -> Cast:
        """Its places are those that this town has named least, so that its jobs lead all ways."""
        campaign, settlement = self._campaign, self._cell.settlement
        cast = Cast(self._author, self._place, self._rng)
        said = " ".join(prose(self.town))
        for slot, near in self._errands.items():
            costs = {at: self._place.distance(at) + 2.5 * said.count(refer(at)) for at in near}
            cast.places[slot] = min(costs, key=costs.__getitem__, default=None)
        if settlement and settlement.ruler:
            cast.words["ruler"] = refer(self._place, "ruler")
        if settlement and settlement.people:
            cast.words["folk"] = refer(settlement.people)
        if faiths := [key for key, faith in campaign.faiths.items() if faith.gods]:
            key = self._rng.choice(faiths)
            god = self._rng.choice(campaign.faiths[key].gods)
            cast.words |= {"faith": refer(key), "god": escaped(god.name)}
        return cast

    def _choose(
        self, kind: type[P], pool: str, cast: Cast, wanted: Callable[[P], bool] = lambda _: True
    ) -> P | None:
        return self._author.choose(
            kind,
            pool,
            self._author.settings.at(self._place),
            self._rng,
            lambda piece: piece.suits(self._rank) and wanted(piece),
            lambda piece: cast.can_tell(*texts(piece)),
        )


def is_goal(cell: Cell) -> bool:
    """Whether a lead may send a party to a hex."""
    return cell.depth is Depth.FULL and bool(cell.name) and cell.is_land and not cell.hidden


def _top_up(passages: list[T], count: int, write: Callable[[], T | None]) -> None:
    while len(passages) < count and (passage := write()):
        passages.append(passage)
