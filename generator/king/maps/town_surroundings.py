"""What a street map takes from the hex map: the size of the place, its water and its roads."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from generator.core.grid import Hex
from generator.king.model.campaign import Campaign
from generator.king.model.vocabulary import Biome, Rank


@dataclass(frozen=True)
class Surroundings:
    """Each bearing is an angle in radians, clockwise from east."""

    rank: Rank
    population: int | None
    biomes: tuple[Biome, ...]
    shores: tuple[float, ...]
    inflows: tuple[float, ...]
    outflow: float | None
    roads: tuple[tuple[float, str], ...]
    """Each with the name of the next settlement along it, if there is one."""
    river_name: str = ""

    @classmethod
    def of(cls, campaign: Campaign, place: Hex) -> "Surroundings":
        """Only what the players know too, so that their map is the GM's: no hidden road."""
        cell, around = campaign.hexes[place], campaign.neighbors(place)

        def bearing(other: Hex) -> float:
            (x, y), (to_x, to_y) = place.center, other.center
            return math.atan2(to_y - y, to_x - x)

        feeders = [
            near
            for near in around
            if campaign.hexes[near].river_to == place or place in campaign.hexes[near].river_links
        ]
        arms = sorted({*feeders, *cell.river_links} - {cell.river_to})
        rivers = (one for one in campaign.features.values() if one.kind == "river")
        return cls(
            rank=cell.rank or Rank.VILLAGE,
            population=cell.settlement.population if cell.settlement else None,
            biomes=cell.biomes,
            shores=tuple(bearing(near) for near in around if not campaign.hexes[near].is_land),
            inflows=tuple(map(bearing, arms)),
            outflow=bearing(cell.river_to) if cell.river_to else None,
            roads=tuple((bearing(near), name) for near, name in _roads_from(campaign, place)),
            river_name=next((x.name for x in rivers if place in x.hexes and not x.hidden), ""),
        )


def _roads_from(campaign: Campaign, place: Hex) -> Iterator[tuple[Hex, str]]:
    links: dict[Hex, list[Hex]] = defaultdict(list)
    for road in campaign.roads.values():
        for one, other in () if road.hidden else pairwise(road.hexes):
            links[one].append(other)
            links[other].append(one)
    for near in sorted(set(links[place]) - {place}):
        onward = (campaign.hexes[at] for at in _nearest_first(links, near, place))
        yield near, next((x.name or "" for x in onward if x.is_living and not x.hidden), "")


def _nearest_first(links: Mapping[Hex, list[Hex]], start: Hex, behind: Hex) -> Iterator[Hex]:
    """A breadth-first search. Every reprint runs it, and need not wait for networkx to load."""
    queue, seen = [start], {start, behind}
    for at in queue:
        yield at
        queue += [onward for onward in dict.fromkeys(links[at]) if onward not in seen]
        seen.update(links[at])
