"""Finds the hexes for a plot's parts, so that each hook is a walk of a day or three."""

from collections.abc import Iterator, Mapping
from copy import copy
from random import Random
from typing import NamedTuple

from generator.core.grid import Hex, patches
from generator.king.library import tags
from generator.king.library.author import Author
from generator.king.library.plot_schema import HAMLET, PartPiece, PlotPiece, Tie
from generator.king.library.slots import SLOT
from generator.king.model.hexes import Settlement
from generator.king.model.vocabulary import Biome, Rank
from generator.king.worldgen.options import nature
from generator.king.worldgen.settlements import UNLIVABLE, is_vacant

# In hexes: how far a part may lie from the plot's center, and how long a hook should and may be.
RADIUS, EASY_WALK, LONGEST_WALK = 5, 3, 6
GREAT_RADIUS, LONGEST_GREAT_WALK = 7, 10
FAR_FLUNG = 3
# The scarcest kinds of hex are shared out first.
ORDER = ("stronghold", "people", "seat", "settlement", "relic", "ruin", "wild")
# What each way of hosting a part costs, beside a hex that is already what the part needs.
NEW_RUIN, NEW_VILLAGE, GROWN_VILLAGE, NEW_HAMLET = 2.0, 3.0, 3.0, 5.0
# A wild part shuns the fields, and still more the ice and ash on which nobody could keep house.
FARMED, BARREN = 1.5, 12.0


class Site(NamedTuple):
    """A hex for a part, and what must be put there first."""

    at: Hex
    cost: float = 0.0
    new_rank: Rank | None = None
    hamlet: bool = False


class PlaceFinder:
    """With ``may_settle``, a plot may found a village on a road, or grow one into a small town.
    Otherwise it makes do with a hamlet, which is a steading and so changes no zone of a map that
    the GM drew or has played on.
    """

    def __init__(self, author: Author, may_settle: bool) -> None:
        self._author, self._campaign, self._may_settle = author, author.campaign, may_settle
        self._islands = {
            at: n for n, isle in enumerate(patches(self._campaign.land())) for at in isle
        }
        self._mouths = self._campaign.mouths()
        self._stretch = 1

    def far_flung(self) -> "PlaceFinder":
        """For a plot that a premise needs: its parts may lie further apart, and overseas."""
        finder = copy(self)
        finder._stretch, finder._islands = FAR_FLUNG, dict.fromkeys(self._islands, 0)
        return finder

    def find(
        self, piece: PlotPiece, center: Hex, fixed: Mapping[str, Hex], rng: Random
    ) -> dict[str, Site] | None:
        """A site for each part, around a center. Some parts' hexes are ``fixed`` already."""
        sites = {key: Site(place) for key, place in fixed.items()}
        links = _links(piece)
        around = self._open_ground(center, bool(piece.menace))
        longest = (LONGEST_GREAT_WALK if piece.menace else LONGEST_WALK) * self._stretch
        parts: list[PartPiece | Tie] = [*piece.parts, *piece.ties]
        for part in sorted(parts, key=lambda part: ORDER.index(part.kind)):
            if part.id in sites:
                continue
            linked = [site.at for key, site in sites.items() if {key, part.id} in links]
            taken = [site.at for site in sites.values()]
            costs = {
                site: site.cost + self._strain(site.at, center, linked, taken) + rng.random()
                for place in around
                if place not in taken and all(place.distance(one) <= longest for one in linked)
                if (site := self._site(part, place, taken))
            }
            if costs:
                sites[part.id] = min(costs, key=costs.__getitem__)
            elif not (isinstance(part, PartPiece) and part.optional):
                return None
        return sites

    def is_free(self, place: Hex) -> bool:
        """Whether a hex has no story yet: nothing written, and no plot, lair or mouth."""
        campaign, cell = self._campaign, self._campaign.hexes[place]
        lair = self._author.planned.get(place) == "lair"
        used = cell.entry or cell.locked or cell.note or cell.explored or campaign.plots_at(place)
        asked = campaign.premise.place_at(place) and not cell.stronghold
        region = campaign.regions.get(cell.region or "")
        return not (used or (region and region.locked) or asked or lair or place in self._mouths)

    def settle(self, site: Site) -> None:
        cell = self._campaign.hexes[site.at]
        cell.steading = cell.steading or site.hamlet
        if site.new_rank:
            cell.settlement = Settlement(rank=site.new_rank)
        self._author.planned.setdefault(site.at, "entry")

    def _open_ground(self, center: Hex, great: bool) -> list[Hex]:
        """Free land around a hex. Only the great plot, which a world must have, crosses water."""
        radius = (GREAT_RADIUS if great else RADIUS) * self._stretch
        return [
            place
            for place in self._campaign.within(center, radius)
            if place in self._islands and self.is_free(place)
            if great or self._islands[place] == self._islands.get(center)
        ]

    def _site(self, part: PartPiece | Tie, place: Hex, taken: list[Hex]) -> Site | None:
        campaign, cell = self._campaign, self._campaign.hexes[place]
        if isinstance(part, PartPiece) and not suits(part, self._author.settings.at(place)):
            return None
        if isinstance(part, PartPiece) and part.kind == "settlement":
            return next(self._settlements(part, place, taken), None)
        vacant, barren = is_vacant(campaign, place), nature().biomes[cell.biome].comfort < UNLIVABLE
        match part.kind:
            case "people" if cell.is_living:
                return Site(place)
            case "ruin" | "relic" if cell.rank is Rank.RUIN:
                return Site(place)
            case "ruin" | "relic" if vacant and self._may_settle:
                return Site(place, NEW_RUIN, Rank.RUIN)
            case "ruin" | "relic" if vacant:
                return Site(place, NEW_RUIN)
            case "wild" if vacant:
                return Site(place, FARMED * (cell.biome is Biome.FARMLAND) + BARREN * barren)
        return None

    def _settlements(self, part: PartPiece, place: Hex, taken: list[Hex]) -> Iterator[Site]:
        """How a hex could be a settlement of the part's size, with the least change first."""
        campaign, cell = self._campaign, self._campaign.hexes[place]
        if cell.settlement and cell.is_living:
            if campaign.seated_at(place) or cell.settlement.people:
                return
            if part.suits_size(cell.rank):
                yield Site(place)
            if self._may_settle and cell.rank is Rank.VILLAGE and Rank.SMALL_TOWN in part.ranks:
                yield Site(place, GROWN_VILLAGE, Rank.SMALL_TOWN)
        elif is_vacant(campaign, place) and nature().biomes[cell.biome].comfort > -2:
            near = campaign.neighbors(place)
            crowded = any(campaign.hexes[one].is_living or one in taken for one in near)
            roadside = place in self._author.survey.roads and not crowded
            if self._may_settle and roadside and part.suits_size(Rank.VILLAGE):
                yield Site(place, NEW_VILLAGE, Rank.VILLAGE)
            if part.suits_size(HAMLET):
                yield Site(place, NEW_HAMLET, hamlet=True)

    def _strain(self, place: Hex, center: Hex, linked: list[Hex], taken: list[Hex]) -> float:
        too_far = sum(max(0, place.distance(one) - EASY_WALK) for one in linked)
        cramped = sum(near in taken or near in self._author.planned for near in place.neighbors())
        overseas = sum(self._islands.get(one) != self._islands[place] for one in linked)
        return 5 * overseas + 2.5 * too_far + 0.6 * place.distance(center) + 0.8 * cramped


def suits(part: PartPiece, setting: tags.Setting) -> bool:
    return setting.biome in tags.biomes(part.ground) and tags.all_met(part.needs, setting.tags)


def _links(piece: PlotPiece) -> list[set[str]]:
    """The pairs of parts that a hook joins."""
    parts: list[PartPiece | Tie] = [*piece.parts, *piece.ties]
    return [
        {part.id, others[0]}
        for part in parts
        for hook in part.hook
        if (
            others := [
                x for x, _ in SLOT.findall(hook.text) if x in piece.part_ids and x != part.id
            ]
        )
    ]
