"""Turns a chart's lines and road tags into roads and named ways."""

from collections import defaultdict
from collections.abc import Collection
from itertools import groupby, pairwise

import networkx as nx

from generator.core.grid import Hex
from generator.king.exchange.chart import Chart
from generator.king.exchange.labels import as_name
from generator.king.library.author import Author
from generator.king.model.campaign import Road
from generator.king.worldgen.roads import lay_roads, runs


def keep_roads(author: Author, chart: Chart, tagged: Collection[Hex]) -> None:
    """``tagged`` hexes are only said to have a road, and join any road next to them."""
    campaign = author.campaign
    network, hidden = _network(chart, tagged), set(map(as_name, chart.hidden_names))
    land = set(campaign.land())
    for place in sorted(set(network) - land):
        network.remove_node(place)
        if place in campaign.hexes:
            chart.remarks.about(place, "A road cannot cross water, and stops at the shore of")
    unnamed = network.copy()
    for name, links in _ways(chart, network).items():
        for hexes in _stretches(links):
            unnamed.remove_edges_from(pairwise(hexes))
            way = Road(name=name, hexes=hexes, hidden=name in hidden)
            campaign.roads[author.namer.new_id(name)] = way
    author.look_again()
    lay_roads(author, unnamed)
    laid = {place for road in campaign.roads.values() for place in road.hexes}
    for place in sorted(set(network) - laid):
        campaign.roads[author.namer.new_id("road")] = Road(hexes=[place])
    for course in _hidden_roads(chart):
        for is_land, run in groupby(course, land.__contains__):
            if is_land:
                campaign.roads[author.namer.new_id("road")] = Road(hexes=list(run), hidden=True)
                chart.remarks.say("Roads for the GM's eyes only are marked hidden.")


def _hidden_roads(chart: Chart) -> list[tuple[Hex, ...]]:
    """Each once, though a key gives a link from both of its ends."""
    hidden = (one for one in chart.strokes if one.kind == "road" and one.hidden)
    return list(dict.fromkeys(tuple(one.waypoints) for one in hidden))


def _network(chart: Chart, tagged: Collection[Hex]) -> "nx.Graph[Hex]":
    network: nx.Graph[Hex] = nx.Graph()
    secret = {place for hexes in _hidden_roads(chart) for place in hexes}
    # A hidden road accounts for a hex's tag, unless a named way runs there too.
    tagged = [place for place in tagged if place not in secret or chart.tiles[place].ways]
    network.add_nodes_from(tagged)
    for stroke in chart.strokes:
        if stroke.kind == "road" and not stroke.hidden:
            nx.add_path(network, stroke.waypoints)
    for place, tile in chart.tiles.items():
        for there in tile.road_to:
            if place.distance(there) == 1:
                network.add_edge(place, there)
            else:
                chart.remarks.about(place, "A road's next hex was no neighbor, and was left out")
    for place in [place for place in tagged if not network[place]]:
        for near in place.neighbors():
            # Three road hexes that touch are a bend or a fork, and never a ring.
            if near in network and network[place].keys().isdisjoint(network[near]):
                network.add_edge(place, near)
    return network


def _ways(chart: Chart, network: "nx.Graph[Hex]") -> dict[str, "nx.Graph[Hex]"]:
    """Where two meet, the rules read the first in the file, so the key's order is kept."""
    ways: dict[str, nx.Graph[Hex]] = defaultdict(nx.Graph)
    yields_to: nx.DiGraph[str] = nx.DiGraph()
    for stroke in chart.strokes:
        if stroke.kind == "road" and (name := as_name(stroke.name)):
            nx.add_path(ways[name], stroke.waypoints)
            yields_to.add_node(name)
    for place, tile in chart.tiles.items():
        names = list(filter(None, map(as_name, tile.ways))) if place in network else []
        nx.add_path(yields_to, reversed(names))
        for name in names:
            way = ways[name]
            way.add_node(place)
            way.add_edges_from([(place, near) for near in network[place] if near in way])
    for way in ways.values():
        way.remove_nodes_from([place for place in way if place not in network])
    return {name: ways[name] for name in nx.dfs_postorder_nodes(yields_to)}


def _stretches(way: "nx.Graph[Hex]") -> list[list[Hex]]:
    """The unbranched runs that between them reach every hex of a way."""
    found, left = [], set(way)
    for hexes in sorted(runs(way), key=len, reverse=True):
        if left.intersection(hexes):
            found.append(hexes)
            left.difference_update(hexes)
    return found + [[place] for place in sorted(left)]
