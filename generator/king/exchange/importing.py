"""Turns a map that a GM already owns into a campaign, generating only what it lacks.

A reader makes a chart of the file. The chart is put on our grid, and its terrain, places, writing,
rivers and roads are kept. Then the stages that make a new world fill in the rest.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from generator.core.grid import Hex
from generator.king.exchange import territory
from generator.king.exchange.chart import Chart, ImportOptions
from generator.king.exchange.glossary import Glossary, MapMark
from generator.king.exchange.grid_fit import advise_on_layout, framed
from generator.king.exchange.labels import as_name, one_line, sift_labels
from generator.king.exchange.places import PlaceBuilder
from generator.king.exchange.readers.formats import read_chart
from generator.king.exchange.remarks import Remark, Remarks, quoted
from generator.king.exchange.rivers import run_rivers
from generator.king.exchange.roads import keep_roads
from generator.king.exchange.terrain import climate_of, lay_terrain
from generator.king.exchange.writing import KeyWriter
from generator.king.library.author import Author
from generator.king.library.loading import Library
from generator.king.model.campaign import Campaign
from generator.king.model.hexes import Cell
from generator.king.model.premise import LandWish
from generator.king.model.vocabulary import Biome
from generator.king.worldgen.options import FEWEST_COLUMNS, FEWEST_ROWS
from generator.king.worldgen.premise.reading import PremiseDraft
from generator.king.worldgen.premise.sites import SiteFinder
from generator.king.worldgen.recipe import UNNAMED, write_up
from generator.king.worldgen.regions import draw_regions
from generator.king.worldgen.settlements import settle
from generator.king.worldgen.strongholds import dig_ways_below, raise_strongholds

LAND_FOR_A_REGION = 12


class ImportedMap(NamedTuple):
    campaign: Campaign
    remarks: list[Remark]
    """Everything that was guessed, added or left out."""


def import_map(
    content: bytes,
    source: str,
    seed: str,
    library: Library,
    options: ImportOptions | None = None,
    draft: PremiseDraft | None = None,
    avoid: Iterable[str] = (),
) -> ImportedMap:
    """A campaign from the bytes of a map or a key. ``source`` is the name of their file.

    ``avoid`` has the library pieces that earlier campaigns used.
    """
    options, draft = options or ImportOptions(), draft or PremiseDraft()
    glossary = Glossary(options.terrain)
    chart = read_chart(content, source, glossary, options)
    sift_labels(chart, glossary)
    advise_on_layout(chart, glossary, options)
    chart = framed(chart, options.size)
    cells = lay_terrain(chart, glossary)
    for word in glossary.unused:
        chart.remarks.say(
            f"The correction for {quoted(word)} changed nothing: no hex has that word."
        )
    places = {place: PlaceBuilder(chart, glossary, place, cell) for place, cell in cells.items()}
    for builder in places.values():
        builder.build()
    writer = KeyWriter(chart, cells)
    for place, builder in places.items():
        writer.write(place, builder.notes)
    columns, rows = max(cells)
    premise = draft.premise.model_copy(deep=True, update={"land": LandWish(), "size": None})
    if premise != draft.premise:
        chart.remarks.say("The map is yours, so the premise's size and [land] were not used.")
    campaign = Campaign(
        premise=premise,
        name=one_line(options.name) or premise.name or as_name(chart.title) or UNNAMED,
        seed=seed,
        columns=columns,
        rows=rows,
        climate=premise.climate or climate_of(cells.values()),
        hexes=cells,
    )
    _keep_lines_and_names(Author(campaign, library), chart, places)
    # A new author, to learn which names the GM has taken.
    author = Author(campaign, library)
    for piece in avoid:
        author.memory.say(piece)
    _generate_the_rest(author, chart, draft)
    for place in cells:
        writer.finish(place)
    _report_what_is_lacking(campaign, chart.remarks)
    return ImportedMap(campaign, list(chart.remarks))


def _keep_lines_and_names(author: Author, chart: Chart, places: dict[Hex, PlaceBuilder]) -> None:
    def marked(mark: MapMark) -> list[Hex]:
        return [place for place, builder in places.items() if mark in builder.marks]

    territory.keep_regions(author, chart)
    downstream = run_rivers(chart, author.campaign.hexes, marked("river"))
    territory.keep_river_names(author, chart, downstream)
    territory.keep_country_names(author, chart)
    keep_roads(author, chart, marked("road"))


def _generate_the_rest(author: Author, chart: Chart, draft: PremiseDraft) -> None:
    campaign, remarks = author.campaign, chart.remarks
    land = len(campaign.land())
    roomy = land >= LAND_FOR_A_REGION
    sites = SiteFinder(author, farm=False)
    sites.place_settlements()
    sites.place_sites()
    draft.refuse(sites.problems)
    if (roomy or campaign.regions) and not campaign.living():
        for place in _add(campaign, partial(settle, farm=False), lambda cell: cell.is_living):
            remarks.about(place, "The map had no living settlement, so some were founded")
    if campaign.living() or campaign.regions:
        small = len(campaign.hexes) < FEWEST_COLUMNS * FEWEST_ROWS
        draw_regions(author, land // LAND_FOR_A_REGION if small else None)
    if roomy and not any(cell.stronghold for cell in campaign.hexes.values()):
        for place in _add(campaign, raise_strongholds, lambda cell: bool(cell.stronghold)):
            remarks.about(place, "The map had no stronghold, so menaces were given some")
    author.look_again()
    if any(Biome.MOUNTAINS in cell.biomes for cell in campaign.hexes.values()) and roomy:
        dig_ways_below(author)
        for place in campaign.mouths():
            remarks.about(place, "The map has mountains, so ways below were dug, with mouths in")
    realms = territory.found_realms(author, chart)
    write_up(author)
    territory.make_realms_rule(campaign, realms)
    if campaign.start and campaign.hexes[campaign.start].hidden:
        known = (place for place in campaign.living() if not campaign.hexes[place].hidden)
        campaign.start = min(known, key=campaign.start.distance, default=None)


def _add(
    campaign: Campaign, stage: Callable[[Campaign], None], added: Callable[[Cell], bool]
) -> list[Hex]:
    """Run a stage on empty ground, and give the hexes where it ``added`` something.

    If there is none, a hex with only a note will do, and then a named one: never one with an entry.
    """
    hexes, found = campaign.hexes, []
    for overlooked in ((), ("note",), ("note", "name")):
        blanks = dict.fromkeys(overlooked)
        trial = {place: cell.model_copy(update=blanks) for place, cell in hexes.items()}
        stage(campaign.model_copy(update={"hexes": trial}))
        if found := [place for place, cell in trial.items() if added(cell)]:
            break
    for place in found:
        hexes[place].settlement = trial[place].settlement
        hexes[place].stronghold = trial[place].stronghold
    return found


def _report_what_is_lacking(campaign: Campaign, remarks: Remarks) -> None:
    if not campaign.regions and len(campaign.land()) >= LAND_FOR_A_REGION:
        remarks.say("The map has no settlement and no room for one, and so has no regions.")
    elif not campaign.regions:
        remarks.say("The map has too little land to live on, and so has no regions.")
    elif not campaign.living():
        remarks.say("The map has nowhere to live, so nobody rules and every region is Fallen.")
    for place, cell in campaign.hexes.items():
        if (cell.settlement or cell.stronghold) and not cell.entry:
            remarks.about(place, "The map is too bare for any entry to fit, so write your own")
