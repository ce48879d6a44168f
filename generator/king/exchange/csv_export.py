"""Writes a campaign as a hex key in CSV, which `import` reads back."""

from collections import defaultdict
from itertools import pairwise

from generator.core.grid import Hex
from generator.king.books.views.foes import foes_text
from generator.king.books.views.viewer import Viewer
from generator.king.exchange.key_columns import (
    BETWEEN,
    ENTRY,
    EXPORTED,
    HIDDEN_MARK,
    HIDDEN_TAG,
    SEAT,
    cells_of,
)
from generator.king.model.campaign import Campaign
from generator.king.model.foes import groups_in
from generator.king.model.hexes import Cell
from generator.king.rules import wording
from generator.king.rules.survey import Survey
from generator.storage.spreadsheet import as_csv

ExportedRow = dict[str, object]


def as_hex_key(campaign: Campaign) -> str:
    viewer, courses = Viewer(campaign), _courses(campaign)
    survey, resolver = viewer.survey, viewer.resolver
    records = (
        _facts(survey, place)
        | {
            key: BETWEEN.join(sorted(items) if key == "road to" else items)
            for key, items in courses[place].items()
        }
        | {
            key: resolver.text(prose)
            for key, prose in (_writing(cell) | {"line": resolver.line(place)}).items()
            if prose
        }
        for place, cell in campaign.hexes.items()
    )
    rows = [cells_of(one, EXPORTED) for one in records]
    if not viewer.stat_table:
        return as_csv([EXPORTED, *rows])
    foes = (_foes(viewer, cell) for cell in campaign.hexes.values())
    return as_csv(
        [[*EXPORTED, "foes"], *([*row, met] for row, met in zip(rows, foes, strict=True))]
    )


def _foes(viewer: Viewer, cell: Cell) -> str:
    """Stat lines have a last column of their own, which a key without them does not."""
    return viewer.text(foes_text(viewer, groups_in(cell)))


def _facts(survey: Survey, place: Hex) -> ExportedRow:
    """Hexes go by code: many spreadsheets would take ``3,10`` for a number, and save 3,1."""
    cell, reads = survey.campaign.hexes[place], survey.reads(place)
    marks = {"corrupted": cell.corrupted, HIDDEN_TAG: cell.hidden}
    return {
        "hex": place.code,
        "name": cell.name,
        "biome": cell.biome,
        "second biome": cell.second_biome,
        "tags": ", ".join([*survey.tags(place), *(mark for mark, has in marks.items() if has)]),
        "region": cell.region and survey.campaign.regions[cell.region].name,
        "settlement": cell.rank,
        "stronghold": cell.stronghold and cell.stronghold.tier,
        "zone": wording.zone(reads),
        "travel class": reads.travel_class and reads.travel_class.title(),
        "elevation": cell.elevation,
        "river to": BETWEEN.join(at.code for at in (cell.river_to, *cell.river_links) if at),
        "population": cell.settlement and cell.settlement.population,
    }


def _courses(campaign: Campaign) -> dict[Hex, dict[str, dict[str, None]]]:
    """For each hex, the named things that reach it, and where its roads go."""
    found: dict[Hex, dict[str, dict[str, None]]] = defaultdict(lambda: defaultdict(dict))
    for feature in campaign.features.values():
        name = feature.name + HIDDEN_MARK if feature.hidden else feature.name
        for place in feature.hexes:
            found[place]["river" if feature.kind == "river" else "country"][name] = None
    for road in campaign.roads.values():
        mark = HIDDEN_MARK if road.hidden else ""
        for place in road.hexes:
            if road.name:
                found[place]["way"][road.name + mark] = None
        mark = "" if road.name else mark  # a way's name hides all of it
        for here, there in pairwise(road.hexes):
            found[here]["road to"][there.code + mark] = None
            found[there]["road to"][here.code + mark] = None
    return found


def _writing(cell: Cell) -> dict[str, str | None]:
    prose = {"notes": cell.note}
    if entry := cell.entry:
        prose |= {key: getattr(entry, key) for key in (*ENTRY, *SEAT)}
        if entry.rumor:
            prose |= {"rumor": entry.rumor.text, "truth": entry.rumor.truth}
    if town := cell.settlement:
        cheap, dear = BETWEEN.join(town.cheap), BETWEEN.join(town.dear)
        prose |= {"ruler": town.ruler, "cheap": cheap, "dear": dear}
    return prose
