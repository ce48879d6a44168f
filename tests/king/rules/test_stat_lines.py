"""Stat lines: our two tables are sane, and a GM's own is read or clearly refused."""

import re
from itertools import pairwise, product
from statistics import median

import pytest

from generator.core.errors import HexbookError
from generator.king.model.vocabulary import Fighting
from generator.king.rules.stat_lines import built_in, dice_for, figures, read_choice, stat_line
from generator.king.rules.treasure import stated_value

TIERS = range(1, 6)
# By challenge rating: the median hit points and AC of the fifth-edition reference monsters.
MEDIANS = {0.25: (13, 12), 1: (26, 12), 3: (58, 13.5), 5: (102, 15), 10: (157, 17.5)}
OWN = """
name = "Blades"
line = "Guard {guard}, Grit {grit} ({wounds} wounds), {weapon} {edge:+}"

[by_tier]
guard = [1, 2, 3, 4, 5]
grit = [4, 8, 12, 20, 30]
weapon = ["d4", "d6", "d8", "d10", "d12"]
edge = 0

[fights.brute]
times = { grit = 1.5 }
add = { edge = -1 }

[derived]
wounds = { of = "grit", times = 0.25 }
"""


def every(name):
    return [figures(built_in(name), tier, way) for tier, way in product(TIERS, Fighting)]


def table(tmp_path, text):
    path = tmp_path / "table.toml"
    path.write_bytes(text.encode())
    return read_choice(path)


@pytest.mark.parametrize("cr", MEDIANS)
def test_fifth_edition_figures_lie_near_the_medians(cr):
    hp, ac = MEDIANS[cr]
    found = [one for one in every("5e") if one["cr"] == cr]
    assert median(one["hp"] for one in found) == pytest.approx(hp, rel=0.1)
    assert median(one["ac"] for one in found) == pytest.approx(ac, abs=1)
    for one in found:
        assert one["hp"] == pytest.approx(hp, rel=0.3)
        assert one["ac"] == pytest.approx(ac, abs=2.5)
        assert one["damage"] == one["hit"] * one["attacks"]


def test_the_old_school_line_has_armor_both_ways_and_all_the_rest():
    line = "AC 4 [15], HD 2 (9 hp), Att 1 × 1d8 (+2), Mv 30′, Sv 14, ML 9"
    assert stat_line(built_in("osr"), 2, Fighting.SOLDIER) == line
    assert "HD 1/2 (2 hp)" in stat_line(built_in("osr"), 1, Fighting.RABBLE)
    for one in every("osr"):
        assert one["ac"] + one["ac_descending"] == 19
        assert 10 <= one["ac"] <= 20
        assert 2 <= one["morale"] <= 12


@pytest.mark.parametrize(("name", "way"), list(product(("osr", "5e"), Fighting)))
def test_a_higher_tier_is_never_frailer(name, way):
    for rules in (built_in(name), built_in(name).travelers):
        for lower, higher in pairwise(figures(rules, tier, way) for tier in TIERS):
            assert all(lower[key] <= higher[key] for key in ("hp", "ac", "attack_bonus"))


def test_dice_have_the_mean_that_was_asked_for():
    for mean in range(2, 200):
        count, faces, rest = re.fullmatch(r"(\d+)d(\d+)(.*)", dice_for(mean)).groups()
        assert int(count) * (int(faces) + 1) // 2 + int(rest.replace("−", "-") or 0) == mean


def test_a_table_for_another_game(tmp_path):
    own = table(tmp_path, OWN)
    assert stat_line(own, 2, Fighting.BRUTE) == "Guard 2, Grit 12 (3 wounds), d6 −1"
    assert stat_line(own, 2, Fighting.CASTER) == "Guard 2, Grit 8 (2 wounds), d6 +0"


def test_a_table_reads_the_same_however_it_was_typed(tmp_path):
    typed = OWN.replace("[by_tier]", "[By_Tier]").replace("brute", "Brute").replace("grit", "GRIT")
    typed = "\ufeff" + typed.replace("[4, 8,", '["4", " 8 ",').replace("\n", "\r\n")
    lines = [stat_line(table(tmp_path, text), 2, Fighting.BRUTE) for text in (typed, OWN)]
    assert lines[0] == lines[1]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("{guard}", "{gaurd}", "guard"),
        ("{guard}", "{guard", "brace"),
        ("{guard}", "{guard.__class__}", "not in"),
        ("{edge:+}", "{edge:>999}", "unknown form"),
        ("{weapon}", "{weapon:dice}", "is text"),
        ("[1, 2, 3, 4, 5]", "[1, 2, 3]", "5 tiers"),
        ("edge = 0", "edge = nan", "a figure is"),
        ("grit = 1.5", "grit = nan", "grit"),
        ("grit = 1.5", "weapon = 1.5", "is text"),
        ("fights.brute", "fights.brut", "brute"),
        ('of = "grit"', 'of = "wounds"', "not in"),
    ],
)
def test_a_mistake_in_a_table_is_named(tmp_path, old, new, said):
    with pytest.raises(HexbookError, match=said):
        table(tmp_path, OWN.replace(old, new))


def test_an_unknown_game_is_refused():
    assert read_choice(" OSR ") is built_in("osr")
    with pytest.raises(HexbookError, match="osr, 5e"):
        read_choice("4e")


@pytest.mark.parametrize(
    ("prize", "site", "value"),
    [
        ("a chest of 400 silver", "He pays 20 silver for the chest.", 400),
        ("a harp", "The toll is 5 silver. The harp would fetch 2,500 silver.", 2500),
        ("a silver cup", "The toll is 5 silver. A cup stands on the sill.", None),
        ("a psalter", "He holds a psalter bound in silver, worth 1,350.", 1350),
        ("six pearls", "The pearls are worth 120 each.", None),
    ],
)
def test_the_value_that_the_writing_gives(prize, site, value):
    assert stated_value(prize, site) == value
