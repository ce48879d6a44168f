"""A spread for each town that has a street map, and the page of prices."""

from dataclasses import replace
from typing import Any

from generator.core.grid import Hex
from generator.king.books.campaign.context import BookContext
from generator.king.books.views.parts import ParagraphStyle, ViewSection
from generator.king.books.views.towns import TOWN_SECTIONS, mapped_towns, prices_view, town_of
from generator.king.books.views.world import size_of
from generator.king.maps.town_surroundings import Surroundings
from generator.king.model.fields import bare
from generator.king.model.references import refer
from generator.press.blocks import Art, Block, Chapter, Figure, Start
from generator.press.cache import fingerprint
from generator.press.compose import heading

# The keys of a town that its map reads.
MAPPED: dict[str, Any] = {
    "street_map": True,
    "districts": {"__all__": {"name", "siting"}},
    "places": {"__all__": {"kind", "district", "siting", "hidden"}},
}


def town_chapters(context: BookContext) -> list[Chapter | None]:
    return [_town_chapter(context, place) for place in mapped_towns(context.viewer)]


def _town_chapter(context: BookContext, place: Hex) -> Chapter:
    """The key faces the map. The players' shorter key fits beneath it."""
    viewer, small = context.viewer, context.options.paper.is_small
    sections = {x.key: x for make in TOWN_SECTIONS if (x := make(viewer, place)).parts}
    del sections["street-map"]
    under = ["districts"] if small else ["districts", "town-rumors"]
    if "first-scene" in sections and not small:
        under = ["first-scene", "leads", "districts"]
    beside_map = [sections.pop(name) for name in under if name in sections]
    facing = sorted(sections.values(), key=lambda one: one.key != "town-places")

    title = bare(context.campaign.hexes[place].name or f"({place})")
    items: list[Block | Figure] = [
        heading(context.options, title, f"town/{place}", context.prose(_standing(context, place))),
        _street_map(context, place),
        *_blocks(context, beside_map),
    ]
    key = _blocks(context, facing)
    items += (replace(one, new_page=small or not viewer.players) for one in key[:1])
    start: Start = "page" if viewer.players and not small else "left"
    return Chapter(title, [*items, *key[1:]], start, notes=True)


def _standing(context: BookContext, place: Hex) -> str:
    cell = context.campaign.hexes[place]
    size = size_of(cell.settlement) if cell.settlement else "a settlement"
    region = f", in {refer(cell.region)}" if cell.region else ""
    return f"{refer(place)} is {size}{region}."


def _blocks(context: BookContext, sections: list[ViewSection]) -> list[Block]:
    blocks = []
    for section in sections:
        split = section.key != "prices"
        first, *rest = context.section(section, split=split, space=2, frame="town")
        blocks += [replace(first, space=7), *rest]
        if section.key == "town-places":
            # A PLOT line stays with its place, which is the block before it.
            for back, line in enumerate(reversed(section.paragraphs()), 2):
                if line.style is ParagraphStyle.KEY:
                    blocks[-back] = replace(blocks[-back], keep=True)
    return blocks


def _street_map(context: BookContext, place: Hex) -> Figure:
    campaign, mono = context.campaign, context.options.mono

    def draw(width: float, height: float) -> Art:
        from generator.king.maps.town_map import draw_town  # networkx is slow to load

        svg = draw_town(campaign, place, width, height, mono).svg
        # A name that reads from right to left is drawn in curves, which the fast way cannot print.
        return Art(svg, map="" if "aria-label" in svg else svg)

    town = town_of(context.viewer, place).model_dump_json(include=MAPPED)
    key = fingerprint(town, repr((Surroundings.of(campaign, place), mono)))
    return Figure(draw, least=0.55 if context.options.paper.is_small else 0.45, space=6, key=key)


def prices_chapter(context: BookContext) -> Chapter:
    view = prices_view(context.viewer)
    note, *sections = view.sections
    blocks = [heading(context.options, view.title, view.id), *context.section(note)]
    for section in sections:
        first, *rest = context.section(section, split=True, space=1.5, frame="town")
        blocks += [replace(first, space=6), *rest]
    return Chapter("Prices", blocks, notes=True)
