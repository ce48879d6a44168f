"""Lays a site's rooms out on the coarse grid, joins them and numbers them.

Each form of level offers a graph of cells and of the passages that could join them. Locked and
secret rooms become its dead ends, so nothing else lies behind them and every key can be reached.
Of the other passages a spanning tree is kept, with a few more for loops.
"""

import math
from collections.abc import Sequence
from itertools import combinations, pairwise, product
from random import Random
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

import networkx as nx

from generator.king.model.plans import Pair, tower_floor
from generator.king.model.vocabulary import PlanForm
from generator.king.worldgen.room_choice import RoomNeeds

if TYPE_CHECKING:
    Cells: TypeAlias = nx.Graph[Pair]

TRIES = 30
STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))
YARD = (1, 1)
FILL = 0.84
"""The share of a level's cells that hold rooms. Corridors run through the rest."""


class SiteLayout(NamedTuple):
    order: list[int]
    """The rooms' indices, as they are to be numbered from 1."""
    cells: list[Pair]
    """In that order."""
    passages: list[Pair]
    secret_doors: list[Pair]
    """Among the passages. Each is noticed from its first area."""


def lay_out(rooms: Sequence[RoomNeeds], forms: Sequence[PlanForm], rng: Random) -> SiteLayout:
    """The entrance is area 1, and a level's heart is its last."""
    graph: nx.Graph[int] = nx.Graph()
    cells: dict[int, Pair] = {}
    secret: list[Pair] = []
    levels: list[list[int]] = []
    for level, form in enumerate(forms, 1):
        uses = {index: room.use for index, room in enumerate(rooms) if room.level == level}
        floor, placed = _level(form, uses, PlanForm.TOWER in forms[level : level + 1], rng)
        index_at = {cell: index for index, cell in placed.items()}
        graph.add_edges_from((index_at[one], index_at[other]) for one, other in floor.edges)
        hidden = nx.get_edge_attributes(floor, "secret")
        ranked = (
            sorted((index_at[cell] for cell in pair), key=list(placed).index) for pair in hidden
        )
        secret += [(nearer, farther) for nearer, farther in ranked]
        cells |= placed
        levels.append(list(placed))
    secret += [(next(iter(graph[one])), one) for one in cells if rooms[one].use == "secret"]
    for (upper, lower), between in zip(pairwise(levels), pairwise(forms), strict=True):
        if between == (PlanForm.TOWER, PlanForm.TOWER):  # the second stands on the first
            top = max(_story(cells[index]) for index in upper)
            upper = [index for index in upper if _story(cells[index]) == top]
            lower = [index for index in lower if _story(cells[index]) == 0]
        graph.add_edges_from(_stairs(upper, lower, rooms, rng))
    order = list(cells)
    number = {index: number for number, index in enumerate(order, 1)}
    pairs = ((number[one], number[other]) for one, other in graph.edges)
    return SiteLayout(
        order,
        list(cells.values()),
        sorted((min(pair), max(pair)) for pair in pairs),
        sorted((number[one], number[other]) for one, other in secret),
    )


def _stairs(
    upper: list[int], lower: list[int], rooms: Sequence[RoomNeeds], rng: Random
) -> list[Pair]:
    """The main stair, and a second that makes a loop through both levels."""
    tops, feet = (
        [one for one in level if rooms[one].use == "room"]
        or [one for one in level if rooms[one].use not in ("locked", "secret")]
        for level in (upper, lower)
    )
    main = next((one for one in upper if rooms[one].use == "stair"), tops[-1]), lower[0]
    tops, feet = ([one for one in some if one not in main] for some in (tops, feet))
    return [main, (rng.choice(tops), rng.choice(feet))] if tops and feet else [main]


def _level(
    form: PlanForm, uses: dict[int, str], climbs: bool, rng: Random
) -> "tuple[Cells, dict[int, Pair]]":
    """The passages of a level, and each room's cell, from its way in onward.

    A level ``climbs`` if the next is a tower, so that its stair goes up.
    """
    shut = [index for index, use in uses.items() if use in ("locked", "secret")]
    yard = next((index for index, use in uses.items() if use == "yard"), None)
    loops = 1 + (len(uses) > 6) + len(uses) // 12

    def attempt() -> "tuple[Cells, list[Pair]]":
        if form is PlanForm.TOWER:
            offered = _floors(len(uses), rng)
        elif yard is not None:
            offered = _ward(len(uses), rng)
        else:
            offered = _warren(len(uses), rng)
        return offered, _dead_ends(offered, len(shut), rng)

    def merit(one: "tuple[Cells, list[Pair]]") -> tuple[int, int]:
        return len(one[1]), min(loops + 1, len(one[0].edges) - len(one[0]) + 1)

    best = attempt()
    for _ in range(TRIES):
        if merit(best) < (len(shut), loops + 1):
            best = max(best, attempt(), key=merit)
    offered, ends = best
    graph = _thinned(offered, loops + (yard is not None) + (form is PlanForm.TOWER), rng)
    placed = dict(zip(shut, ends, strict=False)) | ({} if yard is None else {yard: YARD})
    start = _place(graph, uses, placed, form, climbs, rng)
    if "secret" in uses.values():
        _add_secret_way(graph, offered, rng)
    walk = {cell: step for step, cell in enumerate(nx.dfs_preorder_nodes(graph, start))}
    order = sorted(placed, key=lambda index: (uses[index] == "heart", walk[placed[index]]))
    return graph, {index: placed[index] for index in order}


def _warren(count: int, rng: Random) -> "Cells":
    """A ragged block of cells. Each empty cell within it can carry one long or bent corridor."""
    across = max(2, round(math.sqrt(count / FILL)))
    free = set(product(range(across), range(math.ceil(count / FILL / across))))
    graph: Cells = nx.Graph()
    graph.add_node(rng.choice(sorted(free)))
    while len(graph) < count:
        graph.add_node(
            rng.choice(
                [one for cell in graph for one in _beside(cell) if one in free and one not in graph]
            )
        )
    graph.add_edges_from([(cell, one) for cell in graph for one in _beside(cell) if one in graph])
    for empty in sorted(free - {*graph}):
        if pairs := list(combinations((one for one in _beside(empty) if one in graph), 2)):
            graph.add_edge(*rng.choice(pairs))
    return graph


def _ward(count: int, rng: Random) -> "Cells":
    """A ring of rooms around a yard, with towers at its corners."""
    across = down = 3
    while 2 * (across + down) - 3 < count:
        across, down = (across + 1, down) if across < down else (across, down + 1)
    corners = list(product((0, across - 1), (0, down - 1)))
    sides = [
        (x, y)
        for x, y in product(range(across), range(down))
        if x in (0, across - 1) or y in (0, down - 1)
    ]
    sides = [one for one in sides if one not in corners]
    towers = min(4, max(count // 2 - 1, count - 1 - len(sides)))
    graph: Cells = nx.Graph()
    graph.add_nodes_from([*rng.sample(corners, towers), *rng.sample(sides, count - 1 - towers)])
    graph.add_edges_from([(cell, one) for cell in graph for one in _beside(cell) if one in graph])
    graph.add_edges_from([(YARD, one) for one in graph if one in sides or len(graph[one]) < 2])
    graph.add_node(YARD, yard=True)
    return graph


def _floors(count: int, rng: Random) -> "Cells":
    """A tower's floors, with the most rooms at the bottom and a stair from each to the next."""
    graph: Cells = nx.Graph()
    floors = math.ceil(count / 3.4)
    across, below = math.ceil(floors / 2) if floors != 2 else 1, list[Pair]()
    for floor in range(floors):
        top, left = (2 * one for one in divmod(floor, across))
        rooms = math.ceil((count - len(graph)) / (floors - floor))
        cells = [(left + x, top + y) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))[:rooms]]
        graph.add_nodes_from(cells)
        graph.add_edges_from(pairwise([*cells, cells[0]] if rooms > 2 else cells))
        flights = min(len(below), rooms, rng.randint(1, 2))
        graph.add_edges_from(
            zip(rng.sample(below, flights), rng.sample(cells, flights), strict=True), stair=True
        )
        below = cells
    return graph


def _story(cell: Pair) -> int:
    """Greater for a tower's higher floors, which are set out across and then down."""
    across, down = tower_floor(cell)
    return 10 * down + across


def _beside(cell: Pair) -> list[Pair]:
    return [(cell[0] + x, cell[1] + y) for x, y in STEPS]


def _dead_ends(graph: "Cells", count: int, rng: Random) -> list[Pair]:
    """Cut up to so many cells down to one door each, with the rest left joined."""
    ends: list[Pair] = []
    for cell in sorted(graph, key=lambda one: len(graph[one]) + rng.random()):
        doors = [one for one in graph[cell] if "stair" not in graph[cell][one]]
        rest = graph.subgraph(one for one in graph if one != cell)
        free = len(graph[cell]) < 4 and {*ends}.isdisjoint(graph[cell]) and not graph.nodes[cell]
        if len(ends) < count and doors and free and nx.is_connected(rest):
            door = rng.choice(doors)
            graph.remove_edges_from([(cell, one) for one in graph[cell] if one != door])
            ends.append(cell)
    return ends


def _thinned(offered: "Cells", loops: int, rng: Random) -> "Cells":
    graph = offered.copy()
    for edge in rng.sample(list(graph.edges), len(graph.edges)):
        if len(graph.edges) - len(graph) + 1 > loops:
            graph.remove_edge(*edge)
            if not nx.has_path(graph, *edge):
                graph.add_edge(*edge, **offered.edges[edge])
    return graph


def _add_secret_way(graph: "Cells", offered: "Cells", rng: Random) -> None:
    """A short cut, by a passage that was not needed."""
    unused = [
        (a, b) for a, b in offered.edges if b not in graph[a] and "stair" not in offered[a][b]
    ]
    if unused:
        graph.add_edge(*rng.choice(unused), secret=True)


def _place(
    graph: "Cells",
    uses: dict[int, str],
    placed: dict[int, Pair],
    form: PlanForm,
    climbs: bool,
    rng: Random,
) -> Pair:
    """Give the other rooms their cells, and return the one at which the level is entered."""
    free = [cell for cell in graph if cell not in placed.values()]
    rng.shuffle(free)
    start = max(free, key=lambda cell: (_openness(cell, graph, form), len(graph[cell]) > 1))
    steps = nx.single_source_shortest_path_length(graph, start)
    # A back way that everyone must walk through would be no way round.
    narrows = set(nx.articulation_points(graph))
    merits = {
        "entrance": lambda cell: cell == start,
        "heart": lambda cell: steps[cell],
        "back way": lambda cell: (
            10 * min(1, _openness(cell, graph, form)) + min(3, steps[cell]) - 4 * (cell in narrows)
        ),
        "stair": lambda cell: steps[cell],
    }
    if form is PlanForm.TOWER:
        merits["back way"] = lambda cell: -_story(cell)
        merits["heart"] = lambda cell: 10 * _story(cell) + steps[cell]
        merits["stair"] = _story if climbs else merits["back way"]
    ranks = list(merits)
    waiting = [index for index in uses if index not in placed]
    for index in sorted(waiting, key=lambda one: [*ranks, uses[one]].index(uses[one])):
        placed[index] = max(free, key=merits.get(uses[index], lambda cell: 0))
        free.remove(placed[index])
    return start


def _openness(cell: Pair, graph: "Cells", form: PlanForm) -> int:
    """How well a cell suits a way in: 0 if it is hemmed in, and at best 2."""
    if form is PlanForm.TOWER:
        return 1 + (_story(cell) == 0)
    edges = sum(
        cell[axis] == extreme(one[axis] for one in graph)
        for axis in (0, 1)
        for extreme in (min, max)
    )
    # A keep's gate is in a wall, and not in a tower.
    return 2 if edges == 1 else min(edges, 1)
