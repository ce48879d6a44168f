"""What the Cartographer draws, for generated worlds and for whatever a GM's edits may leave."""

import re
from itertools import pairwise
from random import Random
from xml.etree import ElementTree

import numpy as np
import pytest
import shapely
from worlds import plain, seeds, world

from generator.core.errors import HexbookError
from generator.core.grid import ROOT_3, Hex, rectangle
from generator.king.maps import glyphs, legend
from generator.king.maps.cartographer import Cartographer
from generator.king.maps.framing import cut_into_sheets
from generator.king.maps.geography import Geography
from generator.king.maps.glyphs import GROWTHS
from generator.king.maps.view import (
    ALL_LAYERS,
    LEAST_SIDE,
    TERRAIN_PLATE,
    ZONES_PLATE,
    Layer,
    chosen,
)
from generator.king.model.campaign import Feature, Road
from generator.king.model.hexes import Settlement, Stronghold
from generator.king.model.powers import Region
from generator.king.model.vocabulary import Biome, Rank

SVG = "{http://www.w3.org/2000/svg}"


def small():
    return world("small", columns=12, rows=9)


def labels(svg, layer=None):
    root = ElementTree.fromstring(svg)
    root = root.find(f".//*[@id='{layer}']") if layer else root
    return [one.get("aria-label") for one in root.iter() if one.get("aria-label")]


def scrambled(seed):
    """A map that no generator would make: confetti, rivers in rings, and roads through the sea."""
    rng = Random(seed)
    campaign = plain(rng.randint(1, 7), rng.randint(1, 6))
    campaign.regions = {key: Region(name=key.title()) for key in ("east", "west", "nowhere")}
    for place, cell in campaign.hexes.items():
        cell.biome = rng.choice([*Biome, Biome.SEA, Biome.LAKE])
        cell.second_biome = rng.choice([None, None, rng.choice(list(Biome))])
        cell.region = rng.choice(["east", "west", None])
        cell.river_to = rng.choice([None, rng.choice(place.neighbors())])
        cell.name = rng.choice([None, "Ash", "the Hall of Very Many Winters", "\u200b"])
        cell.settlement = rng.choice([None, None, Settlement(rank=rng.choice(list(Rank)))])
        cell.stronghold = rng.choice([None] * 5 + [Stronghold(tier=rng.randint(1, 5))])
        cell.steading, cell.well, cell.ruin_site, cell.corrupted = (
            rng.random() < 0.2 for _ in "1234"
        )
    for key in "abc":
        walk = [rng.choice(list(campaign.hexes))]
        for _ in range(rng.randint(0, 8) * (len(campaign.hexes) > 1)):
            walk.append(rng.choice(campaign.neighbors(walk[-1])))
        campaign.roads[key] = Road(name=rng.choice([None, "the Way"]), hexes=walk)
        campaign.features[key] = Feature(
            name="the Thing", kind=rng.choice(["river", *Biome]), hexes=walk
        )
    return campaign


@pytest.mark.parametrize("seed", seeds(4, 100))
def test_any_map_can_be_drawn(seed):
    campaign = scrambled(seed)
    gm, players = (
        Cartographer(campaign, mono=seed[-1] in "13579"),
        Cartographer.for_players(campaign),
    )
    route = [road.hexes for road in campaign.roads.values()]
    for drawn in (gm.plate(500, 400), players.window(route[0], 240, 150, route)):
        assert set(route[0]) <= set(drawn.hexes)
        assert "nan" not in drawn.svg


@pytest.mark.parametrize("biome", Biome)
def test_one_biome_from_edge_to_edge_has_just_that_in_its_legend(biome):
    svg = Cartographer(plain(2, 2, biome), outlined=True).plate(330, 200, TERRAIN_PLATE).svg
    assert set(labels(svg, "legend")) - {"Legend"} == {biome.title()}


def test_every_land_biome_has_glyphs_in_several_variants():
    assert set(GROWTHS) == set(Biome) - {Biome.LAKE}
    for growth in GROWTHS.values():
        drawn = {glyphs.terrain(growth.kind, n, 1) for n in range(glyphs.variants(growth.kind))}
        assert len(drawn) >= 3
    assert len({glyphs.symbol(kind, 1) for kind in legend.SYMBOLS}) == len(legend.SYMBOLS)


def test_the_shore_leaves_each_hexs_middle_on_its_own_side():
    campaign = world()
    xs, ys = np.transpose([place.center for place in campaign.hexes])
    wet = shapely.contains_xy(Geography(campaign).water, xs, ys)
    assert wet.tolist() == [not cell.is_land for cell in campaign.hexes.values()]


def test_rivers_pass_through_their_hexes_and_swell_downstream():
    geography = Geography(world())
    for place, cell in geography.campaign.hexes.items():
        if cell.river_to:
            assert geography.rivers.distance(shapely.Point(place.center)) < ROOT_3 / 2
    assert all((np.diff(stream.flow) >= 0).all() for stream in geography.streams)


def test_a_road_along_a_river_keeps_beside_it():
    campaign = plain()
    valley = [Hex(2, 2), Hex(2, 3), Hex(2, 4), Hex(3, 5), Hex(4, 5), Hex(5, 6), Hex(5, 7)]
    for here, there in pairwise(valley):
        campaign.hexes[here].river_to = there
    campaign.roads["bank"] = Road(hexes=valley[:-1])
    geography = Geography(campaign)
    (road,) = geography.roads
    assert road.line.distance(geography.rivers) > 0.15


@pytest.mark.parametrize(("name", "bridged"), [("the Salt Way", True), (None, False)])
def test_a_named_way_crosses_by_a_bridge_and_a_road_by_a_ford(name, bridged):
    campaign = plain()
    for row in range(1, 10):
        campaign.hexes[Hex(5, row)].river_to = Hex(5, row + 1)
    campaign.roads["road"] = Road(name=name, hexes=[Hex(col, 5) for col in range(1, 10)])
    assert [crossing.bridged for crossing in Geography(campaign).crossings] == [bridged]


def test_mono_is_black_and_white_and_says_all_that_color_does():
    color, mono = (Cartographer(small(), one, True).plate(600, 450).svg for one in (False, True))
    assert set(re.findall(r'(?:fill|stroke)="([^"]*)"', mono)) == {"none", "#000", "#fff"}
    assert "opacity" not in mono
    assert labels(mono) == labels(color)
    assert min(map(float, re.findall(r'stroke-width="([^"]*)"', mono + color))) >= 0.25


def test_layers_are_named_and_can_be_left_out():
    def layers(shown):
        root = ElementTree.fromstring(Cartographer(small()).plate(600, 450, shown).svg)
        return {group.get("id") for group in root.iter(f"{SVG}g")} & set(Layer)

    assert layers(ALL_LAYERS) == ALL_LAYERS
    assert layers(chosen("Rivers, roads")) == {Layer.RIVERS, Layer.ROADS}


def test_layers_as_typed():
    assert chosen("no-zones") == chosen("all,no-zones") == ALL_LAYERS - {Layer.ZONES}
    with pytest.raises(HexbookError, match='Did you mean "rivers"'):
        chosen("terrain,river")


@pytest.mark.parametrize("box", [(694, 524), (744, 507)])
@pytest.mark.parametrize("layers", [TERRAIN_PLATE, ZONES_PLATE])
def test_the_default_map_needs_no_atlas_in_a_letter_or_a4_book(box, layers):
    assert Cartographer(world()).sheets(*box, layers) == []


@pytest.mark.parametrize("size", [(30, 20), (31, 21), (100, 60), (120, 80), (120, 1), (1, 80)])
@pytest.mark.parametrize("box", [(694, 524), (514, 308), (331, 497)])
def test_an_atlas_holds_every_hex_at_a_size_that_can_be_read(size, box):
    sheets = cut_into_sheets(*size, *box)
    held = set()
    for sheet in sheets:
        left, top, right, bottom = sheet.ground
        assert min((box[0] - 24) / (right - left), (box[1] - 39) / (bottom - top)) >= LEAST_SIDE
        columns, rows = (range(a, b + 1) for a, b in zip(sheet.first, sheet.last, strict=True))
        held |= {Hex(col, row) for col in columns for row in rows}
    assert held == set(rectangle(*size))


def test_a_regions_map_holds_all_of_it_and_names_a_neighbor():
    campaign = world()
    key, *others = campaign.regions
    drawn = Cartographer(campaign, outlined=True).region(key, 524, 320)
    assert set(campaign.hexes_of(key)) <= set(drawn.hexes) < set(campaign.hexes)
    assert all(0 <= a < c <= 524 and 0 <= b < d <= 320 for a, b, c, d in drawn.hexes.values())
    names = {campaign.regions[other].name.removeprefix("the ") for other in others}
    assert names & set(labels(drawn.svg, "labels"))


def test_a_map_of_one_hex_is_not_blown_up_to_fill_the_page():
    (box,) = Cartographer(plain(1, 1)).plate(380, 555).hexes.values()
    assert box[3] - box[1] < 100


def test_routes_differ_in_mono():
    routes = [[Hex(2, 2), Hex(2, 3), Hex(2, 4)]] * 4
    svg = Cartographer(plain(), mono=True).window(Hex(2, 3).within(1), 300, 300, routes).svg
    black = ElementTree.fromstring(svg).findall(".//*[@id='routes']/*[@stroke='#000']")
    assert len({line.get("stroke-dasharray") for line in black}) == 4


def test_a_drawing_does_not_depend_on_those_before_it():
    key, used = next(iter(small().regions)), Cartographer(small())
    used.cover(300, 400, 14)
    assert used.region(key, 300, 200) == Cartographer(small()).region(key, 300, 200)


def test_a_straightened_shore_that_swallows_an_islet_can_still_be_cut():
    campaign = world("bench")
    for key in campaign.regions:
        drawn = Cartographer(campaign).region(key, 524, 694 * 0.42)
        assert set(drawn.hexes) >= set(campaign.hexes_of(key))


@pytest.mark.parametrize(
    "name", ["The Mullivar Cantons", "The Illililli Isles", "The Farther Marches of Old Ilmaharju"]
)
def test_a_title_shrinks_to_its_tablet_before_it_is_cut(name):
    campaign = plain(30, 20).model_copy(update={"name": name})
    for size in (497, 331), (514, 308), (694, 524):
        assert name in labels(Cartographer(campaign, False, True).plate(*size).svg)
