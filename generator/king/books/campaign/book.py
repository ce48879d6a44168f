"""The campaign book's parts, in order."""

from collections.abc import Callable, Collection
from dataclasses import replace

from generator.king.books.campaign import chronicle, factions, front_matter, tables, ways
from generator.king.books.campaign.context import BookContext
from generator.king.books.campaign.dungeons import dungeon_chapters
from generator.king.books.campaign.gazetteer import Gazetteer
from generator.king.books.campaign.index import index
from generator.king.books.campaign.plates import Plates
from generator.king.books.campaign.plots import plot_chapter
from generator.king.books.campaign.regions import region_chapter
from generator.king.books.campaign.towns import prices_chapter, town_chapters
from generator.king.books.campaign.volume import Volume
from generator.king.model.campaign import Campaign
from generator.press.blocks import Chapter
from generator.press.paper import PrintOptions, Progress, silent

SUBTITLE = "A hex crawl for KING"


def print_book(
    campaign: Campaign,
    options: PrintOptions,
    without: Collection[str] = (),
    progress: Progress = silent,
) -> bytes:
    """The GM's book as a PDF, ``without`` some of its parts."""
    return gm_volume(campaign, options, without).pdf(progress)


def gm_volume(campaign: Campaign, options: PrintOptions, without: Collection[str] = ()) -> Volume:
    context = BookContext(campaign, options, without)
    parts = gm_parts(context)
    [cover] = parts.pop("cover")
    if "map" in parts and (places := front_matter.chief_places(context)):
        parts["map"].insert(0, places)
    body = [replace(chapter, notes=True) for part in parts.values() for chapter in part]
    return Volume(context, SUBTITLE, cover, [front_matter.contents_page(context, body), *body])


def gm_parts(context: BookContext) -> dict[str, list[Chapter]]:
    """The chapters of each part that this book has, from the cover on."""
    plates = Plates(context)
    makers: dict[str, Callable[[], list[Chapter | None]]] = {
        "cover": lambda: [plates.cover(SUBTITLE)],
        "use": lambda: [front_matter.how_to_use(context)],
        "situation": lambda: [
            front_matter.situation(context),
            *(plot_chapter(context, plates, key) for key in context.campaign.plots),
            front_matter.secrets(context),
        ],
        "map": lambda: [plates.whole_map()],
        "regions": lambda: [region_chapter(context, plates, x) for x in context.campaign.regions],
        "towns": lambda: town_chapters(context),
        "wild": lambda: [tables.without_regions(context)],
        "gazetteer": lambda: [Gazetteer(context).chapter()],
        "dungeons": lambda: [*dungeon_chapters(context)],
        "factions": lambda: [factions.factions(context)],
        "cultures": lambda: [factions.cultures(context)],
        "people": lambda: [chronicle.people(context)],
        "bestiary": lambda: [factions.bestiary(context)],
        "treasure": lambda: [factions.magic_things(context)],
        "streets": lambda: [tables.streets(context)],
        "ways": lambda: [ways.ways(context)],
        "biomes": lambda: [tables.biomes(context)],
        "prices": lambda: [prices_chapter(context)],
        "reference": lambda: [front_matter.travel_reference(context)],
        "time": lambda: [chronicle.time_passing(context)],
        "chronicle": lambda: [chronicle.chronicle(context)],
        "index": lambda: [index(context)],
    }
    wanted = (part for part in makers if part not in context.without)
    return {part: list(filter(None, makers[part]())) for part in wanted}
