"""Decides the biome of every hex of a chart, and says wherever it had to guess."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from generator.core.errors import HexbookError
from generator.core.grid import Hex, nearest, patches
from generator.king.exchange.chart import Chart, Tile
from generator.king.exchange.glossary import Glossary, Meaning, leading, misspelt
from generator.king.exchange.remarks import quoted
from generator.king.model.hexes import Cell
from generator.king.model.vocabulary import Biome, Climate, Rank

UNKNOWN_GROUND = Biome.GRASSLAND
# Grassland would make grassy hills Open on a road, and "grassy" means no such thing.
NEVER_SECOND = (Biome.GRASSLAND, Biome.SEA, Biome.LAKE)
MOST_UNKNOWN_TERMS = 500
BLANK = "blank"
# Plain "water" is a sea if it has this many hexes, or the second figure and an edge of the map.
INLAND_SEA, OPEN_SEA = 30, 4
FEET = {Biome.SEA: 0, Biome.HILLS: 1800, Biome.MOUNTAINS: 6000, Biome.GLACIER: 6000}
LOWLAND_FEET = 300
CLIMATES = {
    Biome.TUNDRA: Climate.COLD,
    Biome.GLACIER: Climate.COLD,
    Biome.DESERT: Climate.ARID,
    Biome.JUNGLE: Climate.TROPICAL,
}
CLIMATE_SHARE = 0.2


def lay_terrain(chart: Chart, glossary: Glossary) -> dict[Hex, Cell]:
    terms = {term for tile in chart.tiles.values() for term in tile.terrain}
    if sum(bool(glossary.read(term).unknown) for term in terms) > MOST_UNKNOWN_TERMS:
        raise HexbookError(f"{chart.source} has over {MOST_UNKNOWN_TERMS} unknown terrains.")
    biomes = {place: found for place in chart.tiles if (found := _biomes(chart, glossary, place))}
    if not (biomes or leading(glossary.read(BLANK).senses)):
        raise HexbookError(
            f"{chart.source} gives no terrain for any hex. Add a terrain column, or give the whole "
            f"map one with --terrain {BLANK}=grassland."
        )
    _tell_seas_from_lakes(chart, glossary, biomes)
    _fill_gaps(chart, glossary, biomes)
    _report_readings(chart, glossary, biomes)
    return {place: _cell(tile, *biomes[place]) for place, tile in chart.tiles.items()}


def climate_of(cells: Iterable[Cell]) -> Climate:
    land = [cell.biome for cell in cells if cell.is_land]
    signs = Counter(CLIMATES[biome] for biome in land if biome in CLIMATES)
    likely = (one for one, count in signs.most_common() if count >= CLIMATE_SHARE * len(land))
    return next(likely, Climate.TEMPERATE)


def _advise_correction(chart: Chart) -> None:
    chart.remarks.advise("Any terrain can be corrected.", terrain="WORD=BIOME")


def _biomes(chart: Chart, glossary: Glossary, place: Hex) -> list[Biome]:
    """The hex's first biome and any second, or none if the chart does not say."""
    tile = chart.tiles[place]
    if tile.more_terrain:
        terms = [*tile.terrain, *tile.more_terrain]
        terms.sort(key=lambda term: not glossary.read(term).is_terrain)
        tile.terrain, tile.more_terrain = terms[:1], terms[1:]
    meanings = list(map(glossary.read, tile.terrain))
    senses = [sense for meaning in meanings for sense in meaning.senses]
    found = leading(senses)
    if not found and any(sense.water for sense in senses):
        found = [Biome.LAKE]
    if not found and (guess := _guess(meanings)):
        found = [guess]
        if not any(meaning.unknown for meaning in meanings):
            typed = quoted(" ".join(tile.terrain))
            chart.remarks.about(place, f"{typed} names no terrain, and was read as {guess}")
            _advise_correction(chart)
    seconds = [one for one in found[1:] if one not in NEVER_SECOND]
    if tile.second_biome:
        seconds = leading(glossary.read(tile.second_biome).senses)
        if not seconds:
            tile.asides.append(f"second terrain: {tile.second_biome}")
            chart.remarks.about(
                place, f"Unknown terrain {quoted(tile.second_biome)} is in the note"
            )
    biomes = [found[0], *seconds[:1]] if found else []
    for term in dict.fromkeys(one for one in tile.more_terrain if one not in tile.terrain):
        _add_later_terrain(chart, place, biomes, term, glossary.read(term))
    return biomes


def _add_later_terrain(
    chart: Chart, place: Hex, biomes: list[Biome], term: str, meaning: Meaning
) -> None:
    """A later row that disagrees gives the second biome, if the hex has none and both are land."""
    others = [biome for biome in leading(meaning.senses) if biome not in biomes]
    if not (others or meaning.unknown):
        return
    if others and len(biomes) == 1 and not (biomes[0].is_water or others[0].is_water):
        biomes.append(others[0])
        chart.remarks.about(place, "Two terrains for one hex became its first and second biome")
    else:
        chart.tiles[place].asides.append(f"terrain: {term}")
        chart.remarks.about(place, "A further terrain for one hex is kept in its note")


def _guess(meanings: list[Meaning]) -> Biome | None:
    """A typing slip, or a city, or else the background's color."""
    unknown = [word for meaning in meanings for word in meaning.unknown]
    guesses = [
        *(misspelt(word) for word in unknown[:3]),
        *(Biome.URBAN for one in meanings if one.rank in (Rank.CITY, Rank.GREAT_CITY)),
        *(sense.tint for meaning in reversed(meanings) for sense in meaning.senses),
        UNKNOWN_GROUND if unknown else None,
    ]
    return next(filter(None, guesses), None)


def _tell_seas_from_lakes(chart: Chart, glossary: Glossary, biomes: dict[Hex, list[Biome]]) -> None:
    def is_named(place: Hex) -> bool:
        return any(leading(glossary.read(term).senses) for term in chart.tiles[place].terrain)

    for patch in patches(at for at in biomes if biomes[at] == [Biome.LAKE] and not is_named(at)):
        around = [near for place in patch for near in place.neighbors()]
        least = INLAND_SEA if all(near in chart.tiles for near in around) else OPEN_SEA
        if len(patch) >= least or any(biomes.get(near) == [Biome.SEA] for near in around):
            biomes |= {place: [Biome.SEA] for place in patch}


def _fill_gaps(chart: Chart, glossary: Glossary, biomes: dict[Hex, list[Biome]]) -> None:
    """A gap is what --terrain makes of a blank, or else like its neighbors. A place is on land."""
    land = [place for place, found in biomes.items() if not found[0].is_water]
    anywhere, ashore = (nearest(known, chart.tiles.__contains__) for known in (biomes, land))
    blank = leading(glossary.read(BLANK).senses)
    for place in [place for place in chart.tiles if place not in biomes]:
        tile = chart.tiles[place]
        is_place = tile.terrain or tile.settlements or tile.symbols
        if is_place and (not blank or blank[0].is_water):
            biomes[place] = biomes[ashore[place]] if ashore else [UNKNOWN_GROUND]
            chart.remarks.about(place, "Places with no terrain under them took the nearest land's")
        elif blank:
            biomes[place] = blank[:1]
            chart.remarks.about(place, f"Gaps in the map were filled with {blank[0]}")
        else:
            biomes[place] = biomes[anywhere[place]]
            chart.remarks.about(place, "Gaps in the map were filled with the nearest terrain")
            chart.remarks.advise("The gaps can be filled with one biome.", terrain=f"{BLANK}=BIOME")


def _report_readings(chart: Chart, glossary: Glossary, biomes: dict[Hex, list[Biome]]) -> None:
    """Every term but KING's own words, with what it was read as."""
    translated: dict[str, Counter[str]] = defaultdict(Counter)
    for place, tile in chart.tiles.items():
        read_as = " and ".join(biomes[place])
        for term in dict.fromkeys(tile.terrain):
            meaning = glossary.read(term)
            if meaning.unknown:
                if not misspelt(meaning.unknown[0]) and term not in tile.symbols:
                    tile.asides.append(f"On the map: {term}.")
                chart.remarks.about(place, f"Unknown terrain {quoted(term)} was read as {read_as}")
                _advise_correction(chart)
            elif meaning.is_terrain and term.lower() not in (read_as, *biomes[place]):
                translated[read_as][term.lower()] += 1
    for read_as, terms in sorted(translated.items()):
        counts = ", ".join(f"{quoted(term)} ({count:,})" for term, count in terms.most_common())
        chart.remarks.say(f"Read as {read_as}: {counts}.")


def _cell(tile: Tile, biome: Biome, second: Biome | None = None) -> Cell:
    elevation = tile.numbers.get("elevation", FEET.get(biome, LOWLAND_FEET))
    return Cell(
        biome=biome, second_biome=second if second is not biome else None, elevation=elevation
    )
