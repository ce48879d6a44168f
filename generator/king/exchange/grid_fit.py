"""Puts a chart on Hexbook's grid, and joins each line's waypoints hex by hex."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product

from generator.core.dice import clamp
from generator.core.errors import HexbookError
from generator.core.grid import Hex, patches, rectangle
from generator.core.words import signed
from generator.king.exchange.chart import Chart, ImportOptions, Numbering, Tile
from generator.king.exchange.glossary import Glossary
from generator.king.model.campaign import MOST_COLUMNS, MOST_ROWS

MOST_STEPS = 300_000


def framed(chart: Chart, size: tuple[int, int] | None = None) -> Chart:
    """The chart as a whole rectangle from (1,1). Its coordinates change only if they must.

    A ``size`` adds blank hexes to the right and below.
    """
    across, down = _shift(chart)

    def moved(place: Hex) -> Hex:
        return Hex(place.col + across, place.row + down)

    tiles = {moved(place): tile for place, tile in chart.tiles.items()}
    for tile in tiles.values():
        tile.river_to = list(map(moved, tile.river_to))
        tile.road_to = list(map(moved, tile.road_to))
    last = Hex(max(place.col for place in tiles), max(place.row for place in tiles))
    chart.check_size(*last)
    if size and (size[0] < last.col or size[1] < last.row):
        raise HexbookError(
            f"{chart.source} has hexes of its own, {last.col}x{last.row}, which do not fit in "
            f"{size[0]}x{size[1]}. Leave the size out."
        )
    last = Hex(*size) if size else last
    strokes, steps = [], 0
    for stroke in chart.strokes:
        hexes: list[Hex] = []
        for place in walk(map(moved, stroke.waypoints), last):
            if hexes[-1:] != [place]:
                hexes.append(place)
            steps += 1
            check_steps(chart, steps)
        strokes.append(stroke._replace(waypoints=hexes))
    whole = {place: tiles.get(place) or Tile() for place in rectangle(*last)}
    chart.remarks.move(across, down)
    if typed := chart.numbering:
        typed = Numbering(typed.row_first, typed.across + across, typed.down + down)
    return replace(chart, tiles=whole, strokes=strokes, numbering=typed, odd_columns_lower=False)


def check_steps(chart: Chart, steps: int) -> None:
    """A few bytes can draw a line across the whole map, so a file's size is no limit on work."""
    if steps > MOST_STEPS:
        raise HexbookError(f"{chart.source} has over {MOST_STEPS:,} steps of line.")


def advise_on_layout(chart: Chart, glossary: Glossary, options: ImportOptions) -> None:
    """Say so if a key's roads and rivers would join up with its grid read another way.

    A key gives only numbers, so they are the one sign of which way its map was laid out.
    """
    courses = [
        [
            place
            for place, tile in chart.tiles.items()
            if any(kind in glossary.read(term).marks for term in (*tile.terrain, *tile.symbols))
        ]
        for kind in ("road", "river")
    ]
    links = [(at, to) for at, tile in chart.tiles.items() for to in (*tile.river_to, *tile.road_to)]

    def breaks(layout: tuple[bool, bool]) -> int:
        def laid(place: Hex) -> Hex:
            col, row = reversed(place) if layout[0] else place
            return Hex(col + (layout[1] != chart.odd_columns_lower), row)

        pieces = sum(len(patches(map(laid, hexes))) - 1 for hexes in courses if hexes)
        return pieces + sum(laid(here).distance(laid(there)) != 1 for here, there in links)

    swaps = [False] if options.numbering else [False, True]
    flips = [False] if options.lower or chart.odd_columns_lower else [False, True]
    found = {layout: breaks(layout) for layout in sorted(product(swaps, flips), key=sum)}
    fewest = min(found.values())
    if 2 * fewest <= found[False, False] and fewest < found[False, False]:
        for swap, flip in (layout for layout, count in found.items() if count == fewest):
            advice = {"numbering": "row-first"} if swap else {}
            advice |= {"lower": "odd"} if flip else {}
            chart.remarks.advise(
                "Roads or rivers are in pieces that join up if the grid is read another way.",
                **advice,
            )


def _shift(chart: Chart) -> tuple[int, int]:
    """Columns move two at a time, so that the same ones stay lower."""
    cols, rows = zip(*chart.tiles, strict=True)
    chart.check_size(max(cols) - min(cols) + 1, max(rows) - min(rows) + 1)
    across = 1 - min(cols) if min(cols) < 1 or max(cols) > MOST_COLUMNS else 0
    across += across % 2 != chart.odd_columns_lower
    down = 1 - min(rows) if min(rows) < 1 or max(rows) > MOST_ROWS else 0
    if across or down:
        first = min(chart.tiles)
        chart.remarks.say(
            f"The coordinates cannot be kept: Hexbook's run from (1,1) to at most "
            f"({MOST_COLUMNS},{MOST_ROWS}), with even columns lower. Columns moved by "
            f"{signed(across)} and rows by {signed(down)}, so your ({first}) is now "
            f"({first.col + across},{first.row + down})."
        )
    return across, down


def walk(waypoints: Iterable[Hex], last: Hex) -> Iterator[Hex]:
    """The hexes that Text Mapper draws a line through, and at most one beyond the map."""
    here = None
    for col, row in waypoints:
        goal = Hex(clamp(col, 0, last.col + 1), clamp(row, 0, last.row + 1))
        here = here or goal
        yield here
        while here != goal:
            here = _toward(here, goal)
            yield here


def _toward(here: Hex, goal: Hex) -> Hex:
    """The nearest neighbor by column and row. Ties go clockwise from the north-west."""
    *others, north_west = here.neighbors()
    return min(
        [north_west, *others], key=lambda at: (at.col - goal.col) ** 2 + (at.row - goal.row) ** 2
    )
