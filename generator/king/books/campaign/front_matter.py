"""The pages about the book, the rules and the state of the country."""

from collections.abc import Sequence
from dataclasses import replace
from importlib.metadata import version

from generator.king.books.campaign.context import BookContext
from generator.king.books.views.foes import tiers_view
from generator.king.books.views.reference import rule_tables
from generator.king.books.views.relations import relations
from generator.king.books.views.world import chief_places_view, conflict_view, situation_view
from generator.king.maps.relations import draw_relations
from generator.king.model.names import HISTORY
from generator.press.blocks import Art, Block, Chapter, Figure, Folios, Items
from generator.press.compose import contents

# About as many as a page holds.
CHIEF_PLACES = 48


def contents_page(context: BookContext, chapters: Sequence[Chapter]) -> Chapter:
    lines = contents(chapters, context.options)
    title = context.heading("Contents", "contents")
    colophon = context.block("colophon", {"version": version("hexbook")}, wide=True, space=24)

    def items(folios: Folios) -> Items:
        return [title, *lines(folios), colophon]

    return Chapter("Contents", items, columns=2)


def how_to_use(context: BookContext) -> Chapter | None:
    blocks = context.blocks("how-to-use", {}, space=9)
    return context.chapter("How to use this book", "use", blocks, start="page")


def travel_reference(context: BookContext) -> Chapter | None:
    blocks = context.blocks("reference", rule_tables(context.campaign.house), space=7)
    for section in () if "foes" in context.without else tiers_view(context.viewer).sections:
        blocks += context.section(section, frame="rules", space=7)
    return context.chapter("Travel reference", "reference", blocks, start="page")


def situation(context: BookContext) -> Chapter | None:
    campaign = context.campaign
    if not (campaign.history or campaign.plots or campaign.conflicts):
        return None
    items: list[Block | Figure] = [context.heading("The situation", "situation")]
    for section in situation_view(context.viewer).sections:
        anchors = HISTORY if section.key == "history" else ()
        items += context.section(section, split=True, space=4, anchors=anchors)
    if ties := list(relations(context.viewer)):

        def draw(width: float, height: float) -> Art:
            return Art(draw_relations(ties, width, height, context.options.mono).markup())

        least = 0.42 if context.options.paper.is_small else 0.16
        items.append(Figure(draw, least=least, space=8, key=repr((ties, context.options.mono))))
    return Chapter("The situation", items)


def chief_places(context: BookContext) -> Chapter | None:
    """For a page before the map that would be blank. It says nothing that is not elsewhere."""
    view = chief_places_view(context.viewer, CHIEF_PLACES)
    lines: list[Block] = []
    for section in view.sections:
        first, *rest = context.section(section, split=True, space=2.5, optional=True)
        lines += [replace(first, space=9, optional=bool(lines)), *rest]
    title = replace(context.heading(view.title, "places"), bookmark=None)
    return Chapter(view.title, [title, *lines], "spare", notes=True) if lines else None


def secrets(context: BookContext) -> Chapter | None:
    blocks: list[Block] = []
    for key in context.campaign.conflicts:
        values = {"view": conflict_view(context.viewer, key)}
        first, *clues = context.blocks("secret", values, space=0, anchors=(key,))
        blocks += [replace(first, space=8), *clues]
    return context.chapter("Secrets and clues", "secrets", blocks, start="page")
