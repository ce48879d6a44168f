"""The book's maps, as figures whose hexes lead to their entries."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from generator.core.grid import Hex
from generator.king.books.campaign.context import BookContext
from generator.king.books.views.plots import leads
from generator.king.maps.cartographer import Cartographer, Drawn
from generator.king.maps.scene import MapScene
from generator.king.maps.view import ALL_LAYERS, TERRAIN_PLATE, ZONES_PLATE, Layers
from generator.king.model.campaign import Campaign
from generator.king.model.fields import bare
from generator.king.rules.survey import Survey
from generator.press.blocks import LINK_SCHEME, Art, Chapter, Figure
from generator.press.cache import fingerprint
from generator.press.print_shop import BLEED, SAFETY
from generator.press.typeset import Link

# A map this much wider than it is tall lies on its side.
WIDE = 1.1
# The names on the cover keep this far from the sheet's edges, so that a print shop cuts none.
COVER_MARGIN = BLEED + SAFETY
# The keys of a campaign that a map reads, besides its hexes and all names.
MAPPED: dict[str, Any] = {
    **dict.fromkeys(("seed", "columns", "rows", "climate", "start", "house"), True),
    "features": {"__all__": {"kind", "hexes", "hidden"}},
    "roads": {"__all__": {"hexes", "hidden"}},
    "ways_below": {"__all__": {"mouths": {"__all__": {"at"}}}},
}
Draw = Callable[[float, float], Drawn]
Stage = Callable[[float, float], MapScene]


def mapped_facts(campaign: Campaign, survey: Survey) -> str:
    """Changes with anything that a map is drawn from, and not with anybody's writing."""
    return fingerprint(_ground(campaign, survey), _names(campaign))


def _ground(campaign: Campaign, survey: Survey) -> str:
    """All of that but the names."""
    facts = campaign.model_dump_json(include=MAPPED)
    # All that factions and numbers do to a map is to leave a region Corrupted.
    corrupted = [(key, reads.corrupted) for key, reads in survey.regions.items()]
    named_ways = [bool(road.name) for road in campaign.roads.values()]
    cells = (cell.mapped() for cell in campaign.hexes.values())
    return fingerprint(facts, *cells, repr((corrupted, named_ways)))


def _names(campaign: Campaign) -> str:
    groups = campaign.hexes, campaign.regions, campaign.features, campaign.roads
    return repr([campaign.name, *(one.name for group in groups for one in group.values())])


class Plates:
    """For players, unseen land is left blank.

    A figure's key holds only the names that it may show, so a rename redraws few of them.
    """

    def __init__(self, context: BookContext) -> None:
        self._context, self._fog = context, context.viewer.players

    @cached_property
    def _cartographer(self) -> Cartographer:
        return Cartographer(self._context.campaign, self._context.options.mono, fog=self._fog)

    @cached_property
    def _unnamed(self) -> str:
        ground = _ground(self._context.campaign, self._context.survey)
        return fingerprint(ground, repr((self._context.options.mono, self._fog)))

    def cover(self, subtitle: str) -> Chapter:
        title = bare(self._context.campaign.name)
        panel = self._context.html("cover", subtitle=subtitle)

        def draw(width: float, height: float) -> Art:
            svg = self._cartographer.cover(width, height, COVER_MARGIN).svg
            return Art(svg + panel, map=svg)

        names = _names_in(partial(self._cartographer.cover_scene, margin=COVER_MARGIN))
        key = self._unnamed + panel
        figure = Figure(draw, least=1, bookmark=(1, title), key=key, in_view=names)
        return Chapter(title, [figure], cover=True)

    def whole_map(self) -> Chapter:
        """A plate of terrain, one of zones and regions, and an atlas if those are too small.

        A wide map stands upright across a spread, or else lies on its side.
        """
        campaign, frame, cartographer = (
            self._context.campaign,
            self._context.frame,
            self._cartographer,
        )
        right, bottom = Hex(campaign.columns, campaign.rows).center
        turned = right > WIDE * bottom
        size = (frame.height, frame.width) if turned else (frame.width, frame.height)
        plates = {"The map": ALL_LAYERS if self._fog else TERRAIN_PLATE}
        if not self._fog:
            plates["Zones and regions"] = ZONES_PLATE
        if not self._fog and turned and cartographer.is_better_spread(*size[::-1], TERRAIN_PLATE):
            return self._spreads(plates)
        whole = self._unnamed + _names(campaign)
        pages = {
            title: Figure(_linked(partial(cartographer.plate, layers=layers)), key=whole + title)
            for title, layers in plates.items()
        }
        for sheet in max((cartographer.sheets(*size, one) for one in plates.values()), key=len):
            pages[f"Atlas, sheet {sheet.number}"] = self._figure(
                partial(cartographer.sheet, sheet),
                partial(cartographer.sheet_scene, sheet),
                repr(sheet),
            )
        figures = [
            replace(
                figure,
                least=1,
                turned=turned,
                anchors=(f"map/{title}" if order else "part/map",),
                bookmark=(2 if order else 1, title),
                listed=order <= len(plates),
            )
            for order, (title, figure) in enumerate(pages.items())
        ]
        return Chapter("The map", figures, start="page" if self._fog else "left")

    def _spreads(self, plates: dict[str, Layers]) -> Chapter:
        figures: list[Figure] = []
        for title, layers in plates.items():
            west, east = (
                self._figure(
                    partial(self._cartographer.spread_page, half, layers=layers),
                    partial(self._cartographer.spread_scene, half, layers=layers),
                    f"{title} {words}",
                    least=1,
                )
                for half, words in ((False, f"west: {self._context.campaign.name}"), (True, "east"))
            )
            anchor, level = (f"map/{title}", 2) if figures else ("part/map", 1)
            figures += [replace(west, anchors=(anchor,), bookmark=(level, title)), east]
        return Chapter("The map", figures, start="left")

    def region(self, key: str) -> Figure:
        campaign = self._context.campaign
        least = 0.7 if self._context.options.paper.is_small else 0.28
        return self._window(campaign.hexes_of(key) or list(campaign.hexes), least)

    def plot(self, key: str) -> Figure:
        plot = self._context.campaign.plots[key]
        least = 0.26 if self._context.options.paper.is_small else 0.18
        return self._window([x.at for x in plot.parts], least, leads(self._context.viewer, plot))

    def _window(
        self, hexes: list[Hex], least: float, arrows: Collection[tuple[Hex, Hex]] = ()
    ) -> Figure:
        return self._figure(
            partial(self._cartographer.window, hexes, leads=arrows),
            partial(self._cartographer.window_scene, hexes, leads=arrows),
            f"window {hexes} {arrows}",
            least,
        )

    def _figure(self, draw: Draw, stage: Stage, which: str, least: float = 0) -> Figure:
        """``which`` tells it from the book's other maps."""
        key = f"{self._unnamed} {which}"
        return Figure(_linked(draw), least=least, key=key, in_view=_names_in(stage))


def _names_in(stage: Stage) -> Callable[[float, float], str]:
    return lambda width, height: repr(stage(width, height).names)


def _linked(draw: Draw) -> Callable[[float, float], Art]:
    def art(width: float, height: float) -> Art:
        drawn = draw(width, height)
        links = [Link(f"{LINK_SCHEME}{at}", box) for at, box in drawn.hexes.items()]
        return Art(drawn.svg, links, map=drawn.svg)

    return art
