"""What a hand edit can get wrong in a file that still loads: broken rules, and likely slips."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

from generator.core.errors import did_you_mean
from generator.core.grid import Hex
from generator.core.words import listed
from generator.king.library.loading import Library
from generator.king.library.schema import Style
from generator.king.library.tailoring import tailored
from generator.king.model.campaign import Campaign
from generator.king.model.names import everything_named, plain
from generator.king.model.references import Reference, Resolver, refer, references
from generator.king.model.tables import Row, ranges
from generator.king.model.vocabulary import ARGUMENTS, FactionType, Tag
from generator.king.play.fit import outgrown
from generator.king.play.mentions import cited, texts
from generator.king.rules.encounters import (
    COUNTRY_ITSELF,
    COUNTRY_ROW,
    SETTLEMENT_DIE,
    WATER_ITSELF,
)
from generator.king.worldgen.tables import D12
from generator.storage.problems import Keys, Problem


def broken_rules(campaign: Campaign) -> Iterator[Problem]:
    """Each fact that the game's rules forbid. It copes with ids that lead nowhere."""
    for key, faction in campaign.factions.items():
        for fault in tag_faults(faction.type, faction.tags):
            yield Problem(("factions", key, "tags"), fault)
        if key in faction.allies:
            yield Problem(("factions", key, "allies"), "a faction cannot be its own ally.")
    for key, region in campaign.regions.items():
        yield from _line(campaign, key)
        yield from _row_8(("regions", key, "wild"), region.wild, COUNTRY_ITSELF)
        yield from _row_8(("regions", key, "sea"), region.sea, WATER_ITSELF)
    yield from _holdings(campaign)
    for place in _river_loops(campaign):
        yield Problem(("hexes", str(place), "river_to"), "this river runs in a circle.")


def tag_faults(kind: FactionType, tags: list[Tag]) -> Iterator[str]:
    if len(tags) not in (1, 2) or len(set(tags)) < len(tags):
        yield "a faction has one tag, or two different ones."
    for one, other in ARGUMENTS:
        if one in tags and other in tags:
            yield f"{one.title()} and {other.title()} are an opposed pair. Keep one of them."
    if kind is FactionType.MENACE and Tag.EVIL not in tags:
        yield 'a menace always carries Evil. Add "evil", or change its type.'


def _line(campaign: Campaign, key: str) -> Iterator[Problem]:
    region, factions, keys = campaign.regions[key], campaign.factions, ("regions", key)
    for one in region.rivals:
        if one in factions and factions[one].is_menace:
            yield Problem((*keys, "rivals"), f'"{one}" is a menace. Move it to menaces.')
    for one in region.menaces:
        if one in factions and not factions[one].is_menace:
            what = f'"{one}" is a {factions[one].type}. Move it to rivals.'
            yield Problem((*keys, "menaces"), what)
    for member, places in Counter([region.ruler, *region.rivals, *region.menaces]).items():
        if places > 1:
            yield Problem(keys, f'"{member}" is on the line twice. Keep one place for it.')
        if member in factions and factions[member].cleared:
            yield Problem(keys, f'"{member}" has been cleared. Take it off the line.')


def _row_8(keys: Keys, rows: list[Row], fixed: str) -> Iterator[Problem]:
    for index, (faces, row) in enumerate(ranges(rows, D12)):
        if COUNTRY_ROW in faces and row.text.casefold().split() != fixed.casefold().split():
            yield Problem((*keys, index), f"an 8 on the d12 lands here, and must read: {fixed}")


def _holdings(campaign: Campaign) -> Iterator[Problem]:
    for place, cell in campaign.hexes.items():
        if cell.settlement and cell.stronghold:
            what = "a stronghold is not a settlement. Keep one of them."
            yield Problem(("hexes", str(place), "stronghold"), what)
        sunken = any(map(campaign.premise.power, campaign.seated_at(place))) and not cell.settlement
        if (cell.settlement or cell.stronghold) and not (cell.is_land or sunken):
            holding = "settlement" if cell.settlement else "stronghold"
            what = f"a {holding} stands on land, and this is {cell.biome}."
            yield Problem(("hexes", str(place), "biome"), what)


def _river_loops(campaign: Campaign) -> Iterator[Hex]:
    """One hex of each river that runs in a circle."""
    source: dict[Hex, Hex] = {}
    for start in campaign.hexes:
        place: Hex | None = start
        while place in campaign.hexes and place not in source:
            source[place] = start
            place = campaign.hexes[place].river_to
        if place and source.get(place) == start:
            yield place


MOST_REGIONS = 8
SEAT_CLAIM = re.compile(r"(?<!once )\bthe seat of ((?:\[\[[^]]+\]\](?:, | and )?)+)", re.IGNORECASE)


def broken_references(campaign: Campaign) -> Iterator[Problem]:
    """Each reference that leads nowhere, and so would be printed in its brackets."""
    resolver = Resolver(campaign)
    ids = {plain(thing.name): thing.id for thing in everything_named(campaign)}

    @cache
    def hint(key: str) -> str:
        if resolver.resolve(Reference(key, "", "")):
            return "asks for a form that this does not have."
        if Hex.match(key):
            return "is off the map."
        if plain(key) in ids:
            return f"is a name, not an id. Write {refer(ids[plain(key)])}."
        close = did_you_mean(key, ids.values())
        return f"refers to nothing.{close or ' For plain brackets, put a backslash before them.'}"

    for one in texts(campaign):
        for found in references(one.text):
            if not resolver.resolve(found):
                yield Problem(one.keys, f"{found.typed} {hint(found.id)}")


def likely_slips(campaign: Campaign, library: Library) -> Iterator[Problem]:
    """What is allowed, but seldom meant. It copes with ids and hexes that lead nowhere."""
    yield from _regions(campaign, tailored(library, campaign.premise))
    yield from _ways(campaign)
    for place in campaign.hexes:
        for key, what in _hex(campaign, place, library):
            yield Problem(("hexes", str(place), key), what)
    for keys, rows, die in _tables(campaign):
        if not all(faces for faces, _ in ranges(rows, die)):
            yield Problem(keys, f"this is rolled on d{die}, so some of its rows never come up.")
    yield from _namesakes(campaign)


def _regions(campaign: Campaign, library: Library) -> Iterator[Problem]:
    if (count := len(campaign.regions)) > MOST_REGIONS:
        yield Problem(("regions",), f"the game gives a map four to eight, and this has {count}.")
    peopled = {cell.region for cell in campaign.hexes.values()}
    styles = [style.id.partition("/")[2] for style in library.pool(Style, "styles")]
    for key, region in campaign.regions.items():
        if key not in peopled:
            yield Problem(("regions", key), f'no hex lies in it. Give some region = "{key}".')
        if region.style and region.style not in styles:
            what = f'the library has no style "{region.style}".{did_you_mean(region.style, styles)}'
            yield Problem(("regions", key, "style"), what)


def _ways(campaign: Campaign) -> Iterator[Problem]:
    for key, way in campaign.ways_below.items():
        for index, mouth in enumerate(way.mouths):
            if not mouth.toll:
                what = f"every mouth states a toll, and ({mouth.at}) has none."
                yield Problem(("ways_below", key, "mouths", index), what)
    water = campaign.hexes.keys() - campaign.land()
    for key, road in campaign.roads.items():
        if wet := [f"({place})" for place in road.hexes if place in water]:
            yield Problem(("roads", key, "hexes"), f"this road runs over water at {listed(wet)}.")


def _hex(campaign: Campaign, place: Hex, library: Library) -> Iterator[tuple[str, str]]:
    cell = campaign.hexes[place]
    if cell.region and not cell.is_land:
        yield "region", "water reads the region of the nearest shore. Remove this line."
    if former := outgrown(cell, library):
        yield "entry", f"this was written for {former}. Rewrite it, or reroll {place}."
    yield from _entry(campaign, place)
    if cell.stronghold:
        for key in campaign.seated_at(place):
            faction = campaign.factions[key]
            if faction.is_menace and faction.tier != cell.stronghold.tier:
                what = f'this is tier {cell.stronghold.tier}, and "{key}" is tier {faction.tier}.'
                yield "stronghold", f"{what} The map goes by the stronghold."


def _entry(campaign: Campaign, place: Hex) -> Iterator[tuple[str, str]]:
    """Words that point to something which a hand edit has taken away."""
    cell = campaign.hexes[place]
    claimed = SEAT_CLAIM.search(cell.entry.line or "") if cell.entry else None
    for key in sorted(cited(claimed[1])) if claimed else ():
        faction = campaign.factions.get(key)
        if faction and faction.seat not in (place, None):
            yield "entry", f'its line calls this the seat of "{key}", which is ({faction.seat}).'
    for number, area in enumerate(cell.plan.areas if cell.plan else (), 1):
        if "see SITE" in area.text and not (cell.entry and cell.entry.site):
            yield "plan", f"area {number} says to see SITE, and the entry has no site."


def _tables(campaign: Campaign) -> Iterator[tuple[Keys, list[Row], int]]:
    """The small tables, each with its die."""
    for key, region in campaign.regions.items():
        for name in ("wild", "sea", "dressing"):
            yield ("regions", key, name), getattr(region, name), D12
    for key, road in campaign.roads.items():
        yield ("roads", key, "traffic"), road.traffic, D12
    for place, cell in campaign.hexes.items():
        if (town := cell.settlement) and town.rank in SETTLEMENT_DIE:
            yield (
                ("hexes", str(place), "settlement", "table"),
                town.table,
                SETTLEMENT_DIE[town.rank],
            )


def _namesakes(campaign: Campaign) -> Iterator[Problem]:
    places = defaultdict(list)
    for place, cell in campaign.hexes.items():
        if cell.name and cell.settlement:
            places[plain(cell.name)].append(place)
    for first, *others in places.values():
        for place in others:
            yield Problem(("hexes", str(place), "name"), f"({first}) has this name too.")
