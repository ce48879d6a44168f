"""What the engine knows of the campaign that it is writing into."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from generator.core.grid import Hex
from generator.core.streams import stream
from generator.king.library.loading import Library
from generator.king.library.naming import Namer
from generator.king.library.schema import Style
from generator.king.library.tags import HexTags
from generator.king.library.tailoring import style_ids, tailored
from generator.king.model.campaign import Campaign
from generator.king.model.vocabulary import Biome, Depth, Rank
from generator.king.rules.pace import Mode, Spot
from generator.king.rules.paths import Paths, spread
from generator.king.rules.survey import Survey

# Beyond this many hexes, a place is cited only if there is none of its kind nearer.
REACH = 12
LONGEST_ERRAND = 30
# Where there are no regions, a naming style holds over a square this many hexes wide.
STYLE_SQUARE = 12
# Payoffs of other stories that one entry can bear, and that a plot's settlement can.
MOST_PAYOFFS, MOST_PAYOFFS_IN_A_PLOT = 3, 1


class Landmarks:
    """Places by the slot that can name them.

    ``planned`` holds hexes whose entries are about to be written, each with its slot.

    A slot must be true of any place of its kind, so two sorts of place are set ``apart``: a plot's
    ruins and wild places, whose story another's would contradict, and the few homes of a people
    who are not human, where a miller's son would be out of place. They fill a slot only on a map
    that has nothing else for it.
    """

    def __init__(self, campaign: Campaign, planned: Mapping[Hex, str]) -> None:
        self._campaign = campaign
        self._lairs = {creature.lair for creature in campaign.creatures.values()}
        self._places: dict[str, list[Hex]] = defaultdict(list)
        running = ((key, plot) for key, plot in campaign.plots.items() if not plot.ended)
        self.plots = {part.at: key for key, plot in running for part in plot.parts}
        self.apart = _set_apart(campaign, self.plots)
        for place, cell in sorted(campaign.hexes.items()):
            if cell.name or place in planned:
                for slot in self._slots(place, planned):
                    self._places[slot].append(place)
        for slot, places in self._places.items():
            self._places[slot] = [at for at in places if at not in self.apart] or places
        self.rivers = {
            place: key
            for key, feature in campaign.features.items()
            if feature.kind == "river"
            for place in feature.hexes
        }

    def near(self, origin: Hex, slot: str) -> list[Hex]:
        """The other places of a kind within reach, nearest first, or else the one nearest."""
        places = self._places[slot]
        first, last = (bisect(places, Hex(origin.col + side, 0)) for side in (-REACH, REACH + 1))
        around = (place for place in places[first:last] if abs(place.row - origin.row) <= REACH)
        ranked = sorted((origin.distance(place), place) for place in around)
        if close := [place for distance, place in ranked if 0 < distance <= REACH]:
            return close
        others = (place for place in places if place != origin and slot != "port")
        return sorted(others, key=origin.distance)[:1]

    def _slots(self, place: Hex, planned: Mapping[Hex, str]) -> Iterator[str]:
        campaign = self._campaign
        cell = campaign.hexes[place]
        if cell.stronghold:
            yield "stronghold"
        elif cell.rank is Rank.RUIN:
            yield "ruin"
        elif cell.is_living:
            yield "town"
            if cell.rank is not Rank.VILLAGE:
                yield "market"
            if any(campaign.hexes[near].biome is Biome.SEA for near in campaign.neighbors(place)):
                yield "port"
        elif place in self._lairs or planned.get(place) == "lair":
            yield "lair"
        elif cell.is_land:
            yield "wild"


def _set_apart(campaign: Campaign, parts: Iterable[Hex]) -> set[Hex]:
    hexes, towns = campaign.hexes, campaign.living()
    homes = [at for at in towns if (town := hexes[at].settlement) and town.people]
    few = homes if 2 * len(homes) < len(towns) else []
    return {at for at in parts if not (hexes[at].is_living or hexes[at].stronghold)}.union(few)


class World:
    """A campaign with its survey, tags, landmarks and names, as they stood at the last look."""

    def __init__(self, campaign: Campaign, library: Library) -> None:
        self.campaign = campaign
        self.library = library = tailored(library, campaign.premise)
        self.planned: dict[Hex, str] = {}
        """Hexes that are to get a full entry: ``lair`` for a lair, and ``entry`` for the rest."""
        self.crowding: Counter[Hex] = Counter()
        """How much a new hook should shun each hex: one for each that leads there, at least."""
        self.payoffs: Counter[Hex] = Counter()
        """How many hooks lead to each hex from other stories than its own."""
        self.absent_rulers: set[Hex] = set()
        """Settlements whose own entry has their ruler dying, missing or held."""
        for place in campaign.living():
            entry = campaign.hexes[place].entry
            if entry and (scene := library.scene(entry.origin)) and scene.ruler_away:
                self.absent_rulers.add(place)
        self.short: set[Hex] = set()
        """Entries that are meant to be a few lines, and so take one payoff at most."""
        self.look_again()
        for place, answers in campaign.answers().items():
            for answer in answers:
                self.count_hook(answer.origin, place)
        asked = (library.pieces.get(f"styles/{key}") for key in style_ids(campaign.premise))
        self.styles = [one for one in asked if isinstance(one, Style)] or library.fitting(
            Style, "styles", self.settings.anywhere()
        )
        spare = library.pool(Style, "styles")
        self.namer = Namer(campaign, [*self.styles, *spare] if campaign.premise.names else spare)

    def look_again(self) -> None:
        """Take in the facts that have changed since the last look."""
        self.survey = Survey(self.campaign)
        self.settings = HexTags(self.survey)
        self.landmarks = Landmarks(self.campaign, self.planned)
        self._paths = Paths(self.survey, Mode.FOOT)

    def style(self, place: Hex) -> Style:
        """The naming style of a hex: its people's, its region's, or for water the shore's."""
        campaign, cell = self.campaign, self.campaign.hexes[place]
        shore = place if cell.is_land else self.survey.shores.get(place, place)
        people = campaign.peoples.get(cell.settlement.people or "") if cell.settlement else None
        for owner in (people, campaign.regions.get(campaign.hexes[shore].region or "")):
            style = self.library.pieces.get(f"styles/{owner.style}") if owner else None
            if isinstance(style, Style):
                return style
        square = shore.col // STYLE_SQUARE, shore.row // STYLE_SQUARE
        return stream(campaign.seed, "style", *square).choice(self.styles)

    def days_on_foot(self, start: Hex, goal: Hex) -> int | None:
        """By the fastest route, if there is one of a length that an errand could have."""
        days = islice(spread(self._paths, Spot(start)), LONGEST_ERRAND)
        return next((day for day, reached in enumerate(days) if Spot(goal) in reached), None)

    def can_lead(self, origin: Hex, to: Hex, reach: int) -> bool:
        """Whether a hook's payoff may be printed in a hex: a full entry of ours, with room for it.

        A plot's own hooks always may, since its parts were cast to suit them.
        """
        cell, plot = self.campaign.hexes[to], self.landmarks.plots.get(to)
        if not (to in self.planned or (cell.depth is Depth.FULL and not cell.is_described)):
            return False
        if plot and plot == self.landmarks.plots.get(origin):
            return True
        room = MOST_PAYOFFS_IN_A_PLOT * cell.is_living if plot else MOST_PAYOFFS
        room = min(room, 1) if to in self.short else room
        return self.payoffs[to] < room and origin.distance(to) <= reach

    def count_hook(self, origin: Hex, to: Hex) -> None:
        plots = self.landmarks.plots
        self.crowding[to] += 1
        self.payoffs[to] += to not in plots or plots[to] != plots.get(origin)
