"""Keeps what a chart names across many hexes: regions and their rulers, rivers and country."""

from collections import defaultdict

from generator.core.errors import HexbookError
from generator.core.grid import Hex, nearest
from generator.core.words import slug
from generator.king.exchange.chart import MOST_REGIONS, Chart
from generator.king.exchange.labels import as_name
from generator.king.library.author import Author
from generator.king.model.campaign import Campaign, Feature
from generator.king.model.fields import LONGEST_PROSE, UNPRINTABLE
from generator.king.model.names import plain
from generator.king.model.powers import Region
from generator.king.model.references import escaped, refer
from generator.king.model.vocabulary import FactionType
from generator.king.worldgen.factions import found_faction

MOST_RIVALS = 3


def found_realms(author: Author, chart: Chart) -> list[str]:
    """Give each realm a government's card under its own name, and give their ids."""
    campaign, keys = author.campaign, dict[str, str]()
    for realm in chart.realms:
        name, rank = as_name(realm.name), campaign.hexes[realm.capital].rank
        tier = min(max(rank.size if rank else 0, 2), 4)
        key = author.namer.new_id(name)
        if found_faction(author, FactionType.GOVERNMENT, tier, realm.capital, key):
            keys[realm.name], faction = key, campaign.factions[key]
            about = escaped(UNPRINTABLE.sub(" ", realm.about))[:LONGEST_PROSE]
            faction.name = author.namer.claim(name)
            faction.about = about or f"The state whose capital is {refer(realm.capital)}."
    for realm in (one for one in chart.realms if one.name in keys):
        campaign.factions[keys[realm.name]].allies = [keys[x] for x in realm.allies if x in keys]
    return list(keys.values())


def make_realms_rule(campaign: Campaign, realms: list[str]) -> None:
    """Each realm rules the region of its capital, whomever generation put first in line."""
    for key in realms:
        seat = campaign.factions[key].seat
        region = campaign.regions.get(campaign.hexes[seat].region or "") if seat else None
        if region is None or region.ruler == key:
            continue
        if region.ruler:
            is_menace = campaign.factions[region.ruler].is_menace
            (region.menaces if is_menace else region.rivals).insert(0, region.ruler)
        region.ruler, region.rivals = key, [x for x in region.rivals if x != key][:MOST_RIVALS]


def keep_regions(author: Author, chart: Chart) -> None:
    campaign, keys = author.campaign, dict[str, str]()
    styles = author.rng("regions").sample(author.styles, len(author.styles))
    for place in campaign.land():
        if not (name := as_name(chart.tiles[place].region)):
            continue
        if _spelling(name) not in keys:
            if len(keys) == MOST_REGIONS:
                raise HexbookError(f"{chart.source} has more than {MOST_REGIONS} regions.")
            style = styles[len(keys) % len(styles)].id.partition("/")[2]
            keys[_spelling(name)] = key = author.namer.new_id(name)
            campaign.regions[key] = Region(name=name, style=style)
        campaign.hexes[place].region = keys[_spelling(name)]
    for place, tile in chart.tiles.items():
        if (name := as_name(tile.region)) and _spelling(name) not in keys:
            tile.asides.append(f"region: {name}")
            chart.remarks.about(place, f'"{name}" has no land, and so is a note and no region')
        elif keys and campaign.hexes[place].is_land and not name:
            chart.remarks.about(place, "Land with no region joined the nearest")


def keep_river_names(author: Author, chart: Chart, downstream: list[Hex]) -> None:
    """``downstream`` is every river hex, each before the one below it."""
    names = defaultdict(list, {place: list(tile.rivers) for place, tile in chart.tiles.items()})
    for stroke in chart.strokes:
        for place in stroke.waypoints if stroke.kind == "river" else ():
            names[place].append(stroke.name)
    courses = defaultdict(list)
    for place in downstream:
        for name in filter(None, dict.fromkeys(map(as_name, names[place]))):
            courses[name].append(place)
    hidden = set(map(as_name, chart.hidden_names))
    for name, hexes in courses.items():
        feature = Feature(name=name, kind="river", hexes=hexes, hidden=name in hidden)
        author.campaign.features[author.namer.new_id(name)] = feature


def keep_country_names(author: Author, chart: Chart) -> None:
    """A name given to one hex holds for as far as its biome runs, or until another name does."""
    cells, hidden = author.campaign.hexes, set(map(as_name, chart.hidden_names))
    names = {at: name for at, tile in chart.tiles.items() if (name := as_name(tile.country))}
    for biome in dict.fromkeys(cells[place].biome for place in names):
        ground = {place for place, cell in cells.items() if cell.biome is biome}
        stretches = defaultdict(list)
        for place, source in sorted(nearest(ground & names.keys(), ground.__contains__).items()):
            stretches[names[source]].append(place)
        for name, hexes in stretches.items():
            feature = Feature(name=name, kind=biome, hexes=hexes, hidden=name in hidden)
            author.campaign.features[author.namer.new_id(name)] = feature


def _spelling(name: str) -> str:
    """Equal for names that differ only in case, accents or punctuation."""
    return slug(plain(name)) or name
