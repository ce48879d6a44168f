"""Applies the rules to a whole campaign. (What Travel Reads)

To *read* is the chapter's word for looking up a figure. ``Reads`` holds all those of one hex, and a
``Survey`` works them out for any hex when asked.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from generator.core.grid import Hex, nearest
from generator.king.model.campaign import Campaign
from generator.king.model.hexes import Cell
from generator.king.model.house import Forage
from generator.king.model.vocabulary import TravelClass, Zone
from generator.king.rules import daggers, encounters, ground
from generator.king.rules.daggers import Daggers
from generator.king.rules.encounters import Draw, TableKind
from generator.king.rules.regions import RegionLine, RegionReads, read_region
from generator.king.rules.zones import has_water, pinned, zones


@dataclass(frozen=True)
class Reads:
    """What travel reads in one hex."""

    region: str | None
    """The region that is read here: for water, that of the nearest shore."""
    zone: Zone
    band: Zone
    corrupted: bool
    day_die: int
    camp_die: int
    """For a camp in the open. A night in a living settlement or a steading rolls none."""
    day: Draw | None
    camp: Draw | None
    travel_class: TravelClass | None
    """Off the road."""
    navigation_dc: int | None
    """For a party that follows no road, river or coast."""
    forage: Forage | None
    disposition: int
    dry: bool
    daggers: Daggers


class Survey:
    """The rules' view of a campaign as it stands. After changing a fact, make a new one."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.lines = {
            key: RegionLine(one, campaign.factions) for key, one in campaign.regions.items()
        }
        self.regions = {key: read_region(one, campaign.house) for key, one in self.lines.items()}
        self._reads: dict[Hex, Reads] = {}
        self._alike: dict[Hashable, Reads] = {}

    @cached_property
    def zones(self) -> dict[Hex, Zone]:
        return zones(self.campaign)

    @cached_property
    def water(self) -> set[Hex]:
        return {place for place, cell in self.campaign.hexes.items() if cell.biome.is_water}

    @cached_property
    def coast(self) -> set[Hex]:
        """The land that has water beside it."""
        beside = set[Hex]().union(*(place.neighbors() for place in self.water)) - self.water
        return beside & self.campaign.hexes.keys()

    @cached_property
    def roads(self) -> set[Hex]:
        return {place for road in self.campaign.roads.values() for place in road.hexes}

    @cached_property
    def paved(self) -> set[tuple[Hex, Hex]]:
        """Each step along a road, in both directions."""
        steps = [step for road in self.campaign.roads.values() for step in pairwise(road.hexes)]
        return {*steps, *((there, here) for here, there in steps)}

    @cached_property
    def ways(self) -> dict[Hex, str]:
        """The named way in each hex that has one. Where two meet, the first in the file†."""
        named = [(key, road) for key, road in self.campaign.roads.items() if road.name]
        return {place: key for key, road in reversed(named) for place in road.hexes}

    @cached_property
    def shores(self) -> dict[Hex, Hex]:
        """For every hex of water, and every hex of land beside one, the nearest land."""
        return nearest(self.coast, self.water.__contains__)

    def on_coast(self, place: Hex) -> bool:
        """Whether a land hex has a shore to follow, of a sea or a lake†."""
        hexes = self.campaign.hexes
        return hexes[place].is_land and any(
            not hexes[near].is_land for near in self.campaign.neighbors(place)
        )

    def tags(self, place: Hex) -> list[str]:
        """The tags of a hex's key line. (The Hex Entry Format)"""
        cell = self.campaign.hexes[place]
        tags = {
            "road": place in self.roads,
            "river": cell.river_to is not None,
            "coast": self.on_coast(place),
            "steading": cell.steading,
            "ruin site": cell.ruin_site,
            "well": cell.well,
        }
        return [tag for tag, present in tags.items() if present]

    def reads(self, place: Hex) -> Reads:
        """Hexes that are alike in every fact that the rules read are worked out once."""
        if place not in self._reads:
            cell, zone, on_way = self.campaign.hexes[place], self.zones[place], place in self.ways
            key = cell.region if cell.is_land else self._offshore_region(place)
            facts = (cell.biomes, cell.rank, cell.corrupted, pinned(cell), has_water(cell))
            if (kind := (*facts, key, zone, on_way)) not in self._alike:
                self._alike[kind] = self._read(cell, key, zone, on_way)
            self._reads[place] = self._alike[kind]
        return self._reads[place]

    def _read(self, cell: Cell, key: str | None, zone: Zone, on_way: bool) -> Reads:
        house = self.campaign.house
        region = self.regions[key] if key else RegionReads()
        if not cell.is_land:
            region = region.offshore()
        band = zone if pinned(cell) else zone.wilder(region.band_step)
        corrupted = cell.corrupted or region.corrupted
        table = self._country_table(cell.is_land, key)
        country = encounters.country_draw(table, band, corrupted, region, house) if table else None
        travel = ground.travel_class(cell, house)
        tier = ground.navigation_tier(travel, region.navigation_shift, house)
        forage = ground.forage(cell.biome, region.forage_shift, house)
        return Reads(
            region=key,
            zone=zone,
            band=band,
            corrupted=corrupted,
            day_die=encounters.day_die(band, corrupted, region, house),
            camp_die=encounters.camp_die(corrupted, region, house),
            day=encounters.day_draw(cell.rank, on_way, zone, corrupted, country),
            camp=country,
            travel_class=travel,
            navigation_dc=ground.navigation_dc(tier, house) if tier else None,
            forage=forage,
            disposition=region.disposition,
            dry=ground.is_dry(cell),
            daggers=Daggers(
                day_die=daggers.day_die(band, house),
                camp_die=daggers.camp_die(corrupted, region, house),
                table_die=daggers.table_die(band, corrupted, house),
                navigation=daggers.navigation(travel, region.navigation_shift, house),
                forage=daggers.forage(cell.biome, forage),
            ),
        )

    def _offshore_region(self, place: Hex) -> str | None:
        shore = self.shores.get(place)
        return self.campaign.hexes[shore].region if shore else None

    def _country_table(self, on_land: bool, region: str | None) -> TableKind | None:
        """Land rows are never rolled at sea, so water without a Sea table has none.

        (Water zones)
        """
        if on_land:
            return TableKind.WILD if region else TableKind.BIOME
        return TableKind.SEA if region and self.campaign.regions[region].sea else None
