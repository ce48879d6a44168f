"""Zones on the Map, which follow from where the settlements, roads and strongholds are.

A hex's *zone* is Civilization, Borderlands or Wild Frontier. Its *band* is the zone after its
region's one step, and is worked out in ``survey``. A *ring* is the land that a stronghold makes a
step wilder.
"""

from collections.abc import Iterable
from enum import StrEnum

from generator.core.grid import Hex
from generator.king.model.campaign import Campaign
from generator.king.model.hexes import Cell
from generator.king.model.house import House
from generator.king.model.vocabulary import Biome, Zone

SETTLEMENT_REACH = 2
ROAD_REACH = 1
SETTLED = (Biome.FARMLAND, Biome.URBAN)


class SeatRank(StrEnum):
    """The three ranks of stronghold."""

    MINOR = "minor"
    MAJOR = "Major"
    SOVEREIGN = "Sovereign"

    @classmethod
    def of(cls, tier: int, house: House) -> "SeatRank":
        if tier >= house.sovereign_tier:
            return cls.SOVEREIGN
        return cls.MAJOR if tier >= house.major_tier else cls.MINOR

    @property
    def ring(self) -> int:
        """How many hexes out it makes the land a step wilder."""
        return list(SeatRank).index(self)


def zones(campaign: Campaign) -> dict[Hex, Zone]:
    """The zone of every hex, of land or water."""
    living = campaign.living()
    roads = {place for road in campaign.roads.values() for place in road.hexes}
    kept = _around(living, SETTLEMENT_REACH) | _around(roads, ROAD_REACH)
    harbors = _around(living, 1)
    ringed = rings(campaign)
    return {
        place: land_zone(cell, place in kept, place in ringed)
        if cell.is_land
        else water_zone(cell, place in harbors)
        for place, cell in campaign.hexes.items()
    }


def rings(campaign: Campaign) -> set[Hex]:
    """The hexes within the ring of a Major's or a Sovereign's seat. Rings do not stack†.

    (Menace strongholds)
    """
    return {
        near
        for place, cell in campaign.hexes.items()
        if cell.stronghold
        for near in campaign.within(place, SeatRank.of(cell.stronghold.tier, campaign.house).ring)
    }


def land_zone(cell: Cell, kept: bool, ringed: bool) -> Zone:
    """``kept`` is whether a living settlement or a road is within reach."""
    if pinned(cell):
        return Zone.WILD_FRONTIER
    if cell.biome in SETTLED or (cell.well and cell.biome is Biome.DESERT):
        zone = Zone.CIVILIZATION
    else:
        zone = Zone.BORDERLANDS if kept else Zone.WILD_FRONTIER
    return zone.wilder(1) if ringed else zone


def water_zone(cell: Cell, harbor: bool) -> Zone:
    """A *harbor* is water beside a living settlement. (Water zones)"""
    return Zone.BORDERLANDS if harbor and not pinned(cell) else Zone.WILD_FRONTIER


def pinned(cell: Cell) -> bool:
    """Whether a hex is Wild Frontier whatever lies near it and whatever its region does."""
    waterless = cell.biome is Biome.DESERT and not has_water(cell)
    return bool(cell.stronghold) or cell.corrupted or waterless


def has_water(cell: Cell) -> bool:
    """A river†, a well or a living settlement†. (Waterless ground)"""
    return bool(cell.river_to) or cell.well or cell.is_living


def _around(places: Iterable[Hex], reach: int) -> set[Hex]:
    found = set(places)
    for _ in range(reach):
        found = found.union(*(place.neighbors() for place in found))
    return found
