"""The audit of Hexbook's own dungeon themes, and the mistakes that a writer is told of."""

import re
from collections import Counter

import pytest

from generator.core.errors import HexbookError
from generator.king.library.dungeon_schema import DungeonTheme, rooms_named
from generator.king.library.loading import load_library
from generator.king.library.plot_schema import PlotPiece
from generator.king.library.schema import FoundersPiece
from generator.king.worldgen.dungeons import USUAL_ROOMS

LIBRARY = load_library()
THEMES = LIBRARY.pool(DungeonTheme, "dungeons")


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.id)
def test_a_theme_has_enough_for_thirty_rooms(theme):
    rooms = theme.rooms
    assert len(rooms) >= 23 and len(theme.tells) >= 3 and len(theme.wandering) >= 3
    assert sum(bool(room.lock) for room in rooms) >= 2
    assert sum(bool(room.trap) for room in rooms) >= 2
    assert sum(bool(room.foes) for room in rooms) >= 6
    assert sum(bool(room.treasure) for room in rooms) >= 4
    assert any(room.use == "secret" for room in rooms)
    assert len(theme.fates) >= 2 and all(len(fate.rooms) >= 2 for fate in theme.fates)
    assert len(theme.occupants) >= 2
    for occupants in theme.occupants:
        assert sum(bool(room.foes) for room in occupants.rooms) >= 5
        assert len(occupants.wandering) >= 3 and "{here}" in occupants.rumor


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.id)
def test_no_key_is_behind_a_lock_or_a_secret_door_and_no_treasure_has_a_price(theme):
    shut = {room.id for room in theme.rooms if room.lock or room.use in ("secret", "heart")}
    for room in theme.all_rooms():
        assert shut.isdisjoint(rooms_named(room.lock)), room.name
        assert not (room.lock and room.use != "room"), room.name
        assert not re.search(r"\d silver", room.treasure or ""), room.name


def test_a_scene_names_a_real_theme_and_its_own_foes():
    parts = [part for plot in LIBRARY.pool(PlotPiece, "plots") for part in plot.parts]
    for scene in filter(None, [*map(LIBRARY.scene, LIBRARY.pieces), *parts]):
        named = {f"{pool}/{scene.plan}" for pool in ("dungeons", "interiors")}
        assert not scene.plan or named & LIBRARY.pieces.keys(), scene.line
        foes = {foe.name for foe in (*scene.foes, *getattr(scene, "garrison_foes", ()))}
        assert all(room.foes.keys() <= foes for room in scene.rooms), scene.line


GREAT_SITES = [
    *(f"menaces/{plot.menace}" for plot in LIBRARY.pool(PlotPiece, "plots") if plot.menace),
    *(one.id for one in LIBRARY.pool(FoundersPiece, "founders")),
]


@pytest.mark.parametrize("key", GREAT_SITES)
def test_a_great_site_has_an_interior_that_fills_its_dungeon(key):
    scene = LIBRARY.scene(key)
    interior = LIBRARY.pieces[f"interiors/{scene.plan}"]
    rooms = [*scene.rooms, *interior.rooms]
    uses = Counter(room.use for room in rooms)
    assert len(rooms) + 1 >= max(USUAL_ROOMS)
    assert [uses[one] for one in ("entrance", "back way", "stair", "heart")] == [1, 1, 1, 0]
    foes = [*scene.foes, *getattr(scene, "garrison_foes", ()), *interior.foes]
    assert all(room.foes.keys() <= {foe.name for foe in foes} for room in rooms)


@pytest.mark.parametrize(
    ("written", "instead", "said"),
    [
        ('use = "stair"', "", 'exactly one room with use = "stair"'),
        ('{ "dead clerk" = 6 }', '{ "dead clark" = 6 }', '"dead clark" is not among'),
        ("{room.chancellor}", "the chancellor", "a lock says where its key is"),
        ("{room.scales}", "{room.jar}", "only they may name it"),
        ("{room.scales}", "{room.scale}", 'Did you mean "scales"'),
    ],
)
def test_a_mistake_in_a_theme_is_named(tmp_path, request, written, instead, said):
    ours = request.config.rootpath / "generator/king/library/pieces/dungeons/tomb.toml"
    (tmp_path / "mine.toml").write_text(ours.read_text("utf-8").replace(written, instead), "utf-8")
    with pytest.raises(HexbookError, match=re.escape(said)):
        load_library([tmp_path])
