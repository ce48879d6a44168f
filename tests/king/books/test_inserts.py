"""`book --changed`, and the key under which maps are cached."""

from functools import partial
from pathlib import Path

import pytest
from proofreading import pages_of
from worlds import world

from generator.king.books.campaign import inserts
from generator.king.books.campaign.context import BookContext, left_out
from generator.king.books.campaign.plates import Plates
from generator.king.maps.cartographer import Cartographer
from generator.king.maps.view import TERRAIN_PLATE, ZONES_PLATE
from generator.king.model.fields import bare
from generator.king.model.file import load, save
from generator.king.model.history import Conflict
from generator.king.model.vocabulary import Biome, FactionType
from generator.press import cache
from generator.press.blocks import Block
from generator.press.paper import PrintOptions

TYPED = "The well is full of spoons."


def small():
    campaign = world("small", columns=12, rows=9).model_copy(deep=True)
    sides = tuple(campaign.factions)[:2]
    campaign.conflicts = {"feud": Conflict(name="the Feud", sides=sides, text="A.", secret="B.")}
    return campaign


def first(things):
    return next(iter(things.values()))


def changed(before, after, without=()):
    old = BookContext(before, PrintOptions(), without)
    return list(inserts.changed_chapters(old, BookContext(after, PrintOptions())))


@pytest.mark.parametrize(
    ("thing", "key", "title"),
    [
        (lambda x: first(x.conflicts), "secret", "Secrets and clues"),
        (lambda x: x.history.fall, "text", "The situation"),
        (lambda x: x.tables.biome[x.hexes[x.start].biome][5], "text", "The country itself"),
        (lambda x: x.hexes[x.start].entry, "hidden", "Gazetteer"),
        (lambda x: x.hexes[x.start].settlement.table[0], "text", "In the streets"),
        (lambda x: first(x.creatures), "about", "Bestiary"),
        (lambda x: first(x.factions), "rise", "Factions"),
    ],
)
def test_an_edit_reprints_its_own_part_and_no_other(thing, key, title):
    campaign = small()
    setattr(thing(campaign), key, TYPED)
    [chapter] = changed(small(), campaign)
    assert chapter.title == title
    assert any(TYPED in item.html for item in chapter.given({}) if isinstance(item, Block))


def test_a_new_name_reprints_the_map_and_its_region_and_adds_to_the_index():
    campaign = small()
    cell = campaign.hexes[campaign.start]
    cell.name = "Spoonwell"
    titles = {chapter.title for chapter in changed(small(), campaign)}
    assert titles >= {"The map", bare(campaign.regions[cell.region].name), "New in the index"}


def test_what_a_short_book_left_out_has_not_been_printed():
    assert changed(small(), small()) == []
    titles = {chapter.title for chapter in changed(small(), small(), left_out("least"))}
    assert titles >= {"The situation", "Gazetteer", "Factions", "The country itself"}


def test_a_short_book_does_not_hide_an_edit_and_inserts_replace_no_others(run, small_file):
    def print_edit(key, *between):
        campaign = load(small_file)
        setattr(first(campaign.factions), key, f"Spoons as a {key}.")
        save(campaign, small_file)
        for without in between:
            inserts.record_printing(small_file, small_file.read_text("utf-8"), without)
        return run("book", small_file, "--changed", "-o", "b.pdf", "--jobs", "1")

    assert "not been printed" in run("book", small_file, "--changed", fails=True)
    inserts.record_printing(small_file, small_file.read_text("utf-8"), frozenset())
    assert "No entry" in run("book", small_file, "--changed", "--paper", "a4", "-o", "b.pdf")
    print_edit("rise", left_out("least"))
    assert "b-2.pdf" in print_edit("servants")
    one, two = (pages_of(Path(name).read_bytes())[-1].text for name in ("b.pdf", "b-2.pdf"))
    assert "Spoons as a rise" in one and "as a servants" not in one and "as a servants" in two
    assert "No entry" in run("book", small_file, "--changed", "-o", "c.pdf")


def feature_at_home(campaign):
    home = set(campaign.hexes_of(campaign.hexes[campaign.start].region))
    return next(one for one in campaign.features.values() if home.intersection(one.hexes))


def region_next_door(campaign):
    home = campaign.hexes[campaign.start].region
    scene = Cartographer(campaign).window_scene(campaign.hexes_of(home), 500, 300)
    keys = (campaign.hexes[at].region for at in scene.hexes)
    return campaign.regions[next(key for key in keys if key not in (home, None))]


def map_key(campaign):
    home = campaign.hexes[campaign.start].region
    return Plates(BookContext(campaign, PrintOptions())).region(home).key_at(500, 300)


@pytest.mark.parametrize(
    ("thing", "key", "value", "redrawn"),
    [
        (lambda x: x.hexes[x.start], "biome", Biome.ASH, True),
        (lambda x: x.hexes[x.start], "second_biome", Biome.GLACIER, True),
        (lambda x: x.hexes[x.start], "elevation", 12345, True),
        (lambda x: x.hexes[x.start], "name", "Spoonwell", True),
        (region_next_door, "name", "Spoonland", True),
        (lambda x: x.regions[x.hexes[x.start].region], "name", "Spoonland", False),
        (lambda x: first(x.roads), "hexes", [], True),
        (feature_at_home, "name", "Spoonwater", True),
        (lambda x: first(x.factions), "want", TYPED, False),
        (lambda x: first(x.regions).wild[0], "text", TYPED, False),
        (lambda x: x.history.fall, "text", TYPED, False),
        (lambda x: x.hexes[x.start], "note", TYPED, False),
    ],
)
def test_a_map_is_drawn_again_for_its_facts_and_not_for_prose(thing, key, value, redrawn):
    campaign = small()
    setattr(thing(campaign), key, value)
    assert (map_key(campaign) != map_key(small())) == redrawn


def test_a_name_outside_a_window_changes_neither_its_key_nor_its_picture():
    campaign, size = small(), (500, 120)

    def window():
        plates = Plates(BookContext(campaign, PrintOptions()))
        figure = plates._window([campaign.start], least=0)
        return figure.key_at(*size), figure.draw(*size).html

    key, picture = window()
    shown = Cartographer(campaign).window_scene([campaign.start], *size).hexes
    outside = [cell for at, cell in campaign.hexes.items() if cell.name and at not in shown]
    for cell in outside:
        cell.name += "well"
    assert outside and window() == (key, picture)


def test_renaming_all_that_a_scene_does_not_name_leaves_its_picture_as_it_was():
    campaign, size = small(), (300, 400)

    def drawings():
        maps = Cartographer(campaign)
        yield maps.cover_scene(*size, 20), lambda: maps.cover(*size, 20)
        home = campaign.hexes_of(campaign.hexes[campaign.start].region)
        yield maps.window_scene(home, *size), partial(maps.window, home, *size)
        for layers in (TERRAIN_PLATE, ZONES_PLATE):
            east = (True, *size, layers)
            yield maps.spread_scene(*east), partial(maps.spread_page, *east)

    groups = campaign.hexes, campaign.regions, campaign.features, campaign.roads
    named = [(one, one.name) for group in groups for one in group.values() if one.name]
    named.append((campaign, campaign.name))
    for scene, draw in drawings():
        picture, shown = draw().svg, scene.names
        for one, name in named:
            one.name = name if name in shown else "Elsewhere"
        assert draw().svg == picture
        for one, name in named:
            one.name = name


def test_a_map_is_drawn_again_when_a_region_is_corrupted():
    campaign = small()
    region = first(campaign.regions)
    region.ruler, region.now = next(iter(campaign.factions)), None
    ruler = campaign.factions[region.ruler]
    ruler.type, ruler.tags, ruler.effect = FactionType.SECT, [], None
    region.numbers.good = region.numbers.evil = 0
    before = map_key(campaign)
    region.numbers.evil = 5
    assert map_key(campaign) != before


def test_the_cache_key_covers_code_data_and_fonts(monkeypatch, tmp_path):
    found = {f"{path.parent.name}/{path.name}" for path in cache.sources()}
    assert found >= {"core/grid.py", "model/house.toml", "maps/pens.toml", "rules/zones.py"}
    assert any(name.endswith(".ttf") for name in found)
    monkeypatch.setattr(cache, "sources", lambda: [tmp_path / "a.ttf"])
    monkeypatch.setattr(cache, "_release", cache._release.__wrapped__)
    keys = set()
    for content in (b"one", b"two"):
        (tmp_path / "a.ttf").write_bytes(content)
        keys.add(cache.fingerprint("page"))
    assert len(keys) == 2
