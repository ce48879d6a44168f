"""A hex key for the players, as CSV: the columns of the GM's that anyone may know."""

from collections.abc import Iterator

from generator.core.grid import Hex
from generator.king.books.views.players import known_ground
from generator.king.books.views.viewer import Viewer
from generator.king.exchange.key_columns import cells_of
from generator.king.model.campaign import Campaign
from generator.storage.spreadsheet import as_csv

COLUMNS = (
    *("hex", "name", "biome", "second biome", "tags", "region", "way"),
    *("settlement", "population", "open", "ruler", "cheap", "dear"),
)


def as_players_key(campaign: Campaign) -> str:
    viewer = Viewer(campaign, players=True)
    records = (dict(_known(viewer, place)) for place in viewer.campaign.hexes)
    return as_csv([COLUMNS, *(cells_of(one, COLUMNS) for one in records)])


def _known(viewer: Viewer, place: Hex) -> Iterator[tuple[str, object]]:
    known, cell = viewer.campaign, viewer.campaign.hexes[place]
    yield "hex", place.code
    yield "name", cell.name
    yield "region", cell.region and known.regions[cell.region].name
    if known_ground(viewer, place):
        yield "biome", cell.biome
        yield "second biome", cell.second_biome
        yield "tags", ", ".join(viewer.survey.tags(place))
    if way := viewer.survey.ways.get(place):
        yield "way", known.roads[way].name
    if cell.entry:
        yield "open", viewer.text(cell.entry.open)
    if town := cell.settlement:
        yield "settlement", town.rank
        yield "population", town.population
        yield "ruler", viewer.text(town.ruler)
        yield "cheap", viewer.text("; ".join(town.cheap), sentence=False)
        yield "dear", viewer.text("; ".join(town.dear), sentence=False)
