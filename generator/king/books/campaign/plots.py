"""A page for each plot, or on small paper two that face each other."""

from dataclasses import replace

from generator.king.books.campaign.context import BookContext
from generator.king.books.campaign.plates import Plates
from generator.king.books.views.parts import ViewSection
from generator.king.books.views.plots import plot_view
from generator.press.blocks import Block, Chapter, Figure
from generator.press.compose import heading


def plot_chapter(context: BookContext, plates: Plates, key: str) -> Chapter:
    view = plot_view(context.viewer, key)
    summary = view.get("summary")
    note = context.prose(summary.paragraphs()[0].text) if summary else ""
    items: list[Block | Figure] = [heading(context.options, view.title, key, note)]
    for section in view.sections:
        if section.key == "places":
            items += _places(context, section)
        elif section.key not in ("summary", "map") and not section.elsewhere:
            first, *rest = context.section(section, split=True, space=1.2, frame="plot")
            items += [replace(first, space=6), *rest]
    small = context.options.paper.is_small
    if view.get("map"):
        # A figure takes the room that its page has left, which on small paper is the second.
        items.insert(len(items) if small else 1, plates.plot(key))
    return Chapter(view.title, items, "left" if small else "page")


def _places(context: BookContext, section: ViewSection) -> list[Block]:
    """One paragraph, left out sooner than start a page: the map and the entries say the same."""
    run_on = replace(section, parts=[replace(one, run_on=True) for one in section.paragraphs()])
    return context.section(run_on, space=6, frame="plot", optional=True)
