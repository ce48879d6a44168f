"""What every dungeon promises, whatever its theme, form and size."""

import re
from random import Random

import networkx as nx
import pytest
from worlds import plain, seeds, world

from generator.core.grid import Hex
from generator.king.library.author import Author
from generator.king.library.dungeon_schema import DungeonTheme
from generator.king.library.loading import load_library
from generator.king.library.schema import RelicSite, Room, SeatScene, Situation
from generator.king.model.fields import prose
from generator.king.model.hexes import Entry
from generator.king.model.vocabulary import PlanForm
from generator.king.rules.treasure import deserved
from generator.king.worldgen.dungeons import USUAL_ROOMS, write_dungeon
from generator.king.worldgen.foes import give_foes
from generator.king.worldgen.plan_layout import lay_out
from generator.king.worldgen.room_choice import RoomNeeds, features_for
from generator.king.worldgen.site_plans import scene_plan

LIBRARY = load_library()
THEMES = LIBRARY.pool(DungeonTheme, "dungeons")
HERE = Hex(2, 2)


def dug(theme, rooms, seed):
    campaign = plain(3, 3)
    write_dungeon(Author(campaign, LIBRARY, seed), HERE, theme, rooms)
    return campaign, campaign.hexes[HERE].plan


def assert_sound(plan, cell):
    graph, areas = nx.Graph(plan.passages), dict(enumerate(plan.areas, 1))
    assert set(graph) == areas.keys() and nx.is_connected(graph)
    assert len(nx.cycle_basis(graph)) >= 2 and sum(one.way_in for one in plan.areas) >= 2
    assert len(plan.by_level()) >= 2 and len({(one.level, one.at) for one in plan.areas}) == len(
        areas
    )
    assert plan.secret_doors and all(door.tell for door in plan.secret_doors)
    fights = sum(bool(one.foes or (one.site and cell.entry.foes)) for one in plan.areas)
    assert 3 * fights >= len(areas)
    assert all(one.sign for one in plan.areas if one.trap) and plan.wandering
    locked = {number for number, one in areas.items() if one.lock}
    graph.remove_nodes_from(locked | plan.secret_areas())
    graph.remove_edges_from(door.between for door in plan.secret_doors)
    assert locked and nx.is_connected(graph)
    for number in locked:
        keys = set(map(int, re.findall(r"[Aa]rea (\d+)", areas[number].lock)))
        assert keys and keys <= set(graph)
    assert not re.search(r"[{}]|lost room", " ".join(prose(plan)))


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.id)
def test_a_theme_makes_a_sound_dungeon_of_any_size(theme):
    for seed in seeds(1, 20):
        for rooms in (15, 18, 30, Random(theme.id + seed).randint(31, 59), 60):
            campaign, plan = dug(theme, rooms, seed)
            assert len(plan.areas) == rooms
            assert_sound(plan, campaign.hexes[HERE])
            if rooms <= 30:
                assert all(
                    one.origin.startswith(theme.id) or "yard" in one.draw for one in plan.areas
                )
                assert sum(one.treasure or 0 for one in plan.areas) == deserved(
                    theme.tier, campaign.house, rooms
                )


@pytest.mark.parametrize("form", PlanForm)
def test_every_form_joins_any_number_of_rooms(form):
    for count in range(5, 16):
        shut = ["locked", "secret"] * (count > 7)
        uses = ["entrance", "back way", "heart", *shut, *["yard"] * (form == "keep")]
        uses += ["room"] * (count - len(uses))
        layout = lay_out([RoomNeeds(use) for use in uses], [form], Random(count))
        graph, used = nx.Graph(layout.passages), [uses[index] for index in layout.order]
        assert len(graph) == len(set(layout.cells)) == count and nx.is_connected(graph)
        assert (used[0], used[-1]) == ("entrance", "heart") and nx.cycle_basis(graph)
        assert all(len(graph[used.index(use) + 1]) == 1 for use in shut)


def test_the_back_way_is_not_on_the_only_road_to_the_heart():
    rooms = [RoomNeeds(use) for use in ("entrance", "back way", "heart", *["room"] * 4)]
    for seed in range(40):
        layout = lay_out(rooms, [PlanForm.HALLS], Random(seed))
        entrance, back_way, heart = (layout.order.index(index) + 1 for index in range(3))
        ways = nx.Graph(layout.passages)
        ways.remove_node(back_way)
        assert nx.has_path(ways, entrance, heart), seed


@pytest.mark.parametrize("seed", ["heron", *seeds(0, 20)])
def test_a_world_has_a_first_dungeon_a_great_one_and_the_relics(seed):
    campaign = world(seed)
    cells = {at: one for at, one in campaign.hexes.items() if one.plan and one.plan.is_dungeon}
    [great] = (plot for plot in campaign.plots.values() if plot.great)
    assert {campaign.factions[great.cast["menace"]].seat, campaign.history.relic.at} <= cells.keys()
    assert any(at.distance(campaign.start) <= 2 and one.plan.tier <= 2 for at, one in cells.items())
    assert len({one.plan.theme for one in cells.values()}) >= min(3, len(THEMES))
    for cell in cells.values():
        assert 15 <= len(cell.plan.areas) <= 30
        assert_sound(cell.plan, cell)


def test_every_seat_and_relic_site_makes_a_sound_dungeon():
    campaign = world("small", columns=12, rows=9).model_copy(deep=True)
    author, relic = Author(campaign, LIBRARY), campaign.history.relic.at
    seat = next(at for at, cell in campaign.hexes.items() if cell.stronghold)
    for key in LIBRARY.pieces:
        if isinstance(scene := LIBRARY.scene(key), SeatScene | RelicSite):
            at = seat if isinstance(scene, SeatScene) else relic
            cell = campaign.hexes[at]
            cell.entry = Entry(site="Here.")
            give_foes(author, cell.entry, scene, 4, key)
            plan = scene_plan(author, author.cast(at, key), scene, 4, key, USUAL_ROOMS[0])
            assert plan.areas[-1].site and any(one.trap for one in plan.areas), key
            assert_sound(plan, cell)


def test_a_ruin_with_rooms_of_its_own_takes_no_others():
    ruin = next(one for one in LIBRARY.pool(Situation, "situations") if one.kind == "ruin")
    uses = ["entrance", "back way", "room", "room", "room"]
    rooms = [Room(use=use, name=f"Mine {n}", text="A cage.") for n, use in enumerate(uses)]
    scene = ruin.model_copy(update={"rooms": rooms, "form": PlanForm.STREETS, "site": None})
    author = Author(plain(3, 3), LIBRARY)
    plan = scene_plan(author, author.cast(HERE, "test"), scene, 3, ruin.id)
    assert sorted(one.name for one in plan.areas[:-1]) == [room.name for room in rooms]
    assert plan.level(1).form is PlanForm.STREETS and plan.areas[0].draw == ["cages"]


def test_a_strongholds_plan_has_all_its_menaces_rooms():
    seats = [
        (one.plan, scene)
        for one in world().hexes.values()
        if one.entry and isinstance(scene := LIBRARY.scene(one.entry.origin), SeatScene)
    ]
    assert seats
    for plan, scene in seats:
        own = {room.name for room in scene.rooms if "{" not in room.text}
        assert len(own & {one.name for one in plan.areas}) >= min(5, len(own))


def test_a_rooms_words_suggest_what_to_draw():
    assert features_for("Long gallery", "Statues flank a pool.") == ["long", "statues", "pool"]
    assert features_for("Antechamber", "A pitiful spectacle.") == []
