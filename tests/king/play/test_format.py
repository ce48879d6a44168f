import json
import re
import tomllib
from pathlib import Path

import pytest
from worlds import world

from generator.core.errors import HexbookError
from generator.king.model.fields import passages
from generator.king.model.file import as_data, dumps, loads

DOCS = Path(__file__).parents[3] / "docs"
COMMANDS = [("check",), ("hex", "2,2"), ("note", "2,2", "x"), ("export", "-o", "x.json")]


def holds(whole, part):
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def test_format_1_opens_whole(frozen):
    text = re.sub(r'#\w{8}"', '"', frozen.text).replace("format = 1", "format = 2")
    upgraded = re.sub(r'#\w{8}"', '"', dumps(frozen.campaign))
    assert holds(tomllib.loads(upgraded), tomllib.loads(text))
    assert frozen("check", "--strict") == "No problems found.\n"


def test_format_1_still_tells_generated_words_from_the_gms(frozen):
    generated = [one.origin for one in passages(frozen.campaign) if not one.rewritten]
    assert generated == ["stub/19c3c3c9", "situations/sanctuary-ring-shrinks"]


def test_format_1_reads_as_it_always_did(frozen):
    ferry = frozen.exported()["hexes"]["2,2"]
    assert ferry["entry"]["hook"] == (
        "The smuggler knows a dry way into Gallowmere (5,1), 48 miles to the north-east."
    )
    reads = ferry["reads"]
    assert (reads["zone"], reads["day_die"], reads["navigation_dc"]) == ("borderlands", 3, 15)


def test_a_generated_world_comes_back_the_same():
    campaign = world("small", columns=12, rows=9)
    again = loads(dumps(campaign))
    assert dumps(again) == dumps(campaign)
    assert not any(one.rewritten for one in passages(again))


def test_case_spaces_line_ends_and_a_byte_order_mark_make_no_difference(frozen):
    clean = as_data(frozen.campaign)
    words = "hexbook|climate|biome|kind|type|use|rank|role|region|ruler|style|cause|forage|build"
    text = re.sub(
        rf'\b({words}|spoils_camp|travel) = "([a-z_ -]+)"',
        lambda match: f'{match[1].title()}  =  " {match[2].upper()} "',
        frozen.text,
    )
    text = text.replace('[hexes."2,2"', '[ Hexes."(2, 2)"').replace("[end]", "[END]")
    text = text.replace("[factions.drowned]", "[FACTIONS.Drowned]").replace('[[oda]]"', '[[oda]] "')
    frozen.text = "\ufeff" + text.replace('["hunt"]', '["Hunt"]').replace("\n", " \r\n")
    assert as_data(frozen.campaign) == clean
    assert frozen("check", "--strict") == "No problems found.\n"


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[: text.index("[people]")], "is cut short"),
        (lambda text: text[: text.index("Brannock")], "or is cut short"),
        (lambda text: text.replace("format = 1", "format = 99"), "Upgrade Hexbook"),
        (lambda text: text.replace('"campaign"', '"kingdom"'), "It is a kingdom file"),
        (lambda text: "", "is not a Hexbook campaign file"),
        (lambda text: text + 'name = "x"\n', "has name under its closing [end] line"),
        (lambda text: text.replace("rows = 3", "rows = " + "9" * 5000), "number overflowed"),
    ],
)
def test_a_file_that_cannot_be_opened_gets_one_message(frozen, command, spoil, message):
    frozen.text = spoil(frozen.text)
    line, *quoted = frozen(*command, fails=True).splitlines()
    assert len(quoted) == ("at line" in line)
    assert line.startswith("Error: march.toml ")
    assert message in line


@pytest.mark.parametrize("command", COMMANDS)
def test_a_missing_file_gets_one_message(run, command):
    [line] = run(command[0], "absent.toml", *command[1:], fails=True).splitlines()
    assert line.startswith("Error: Cannot read absent.toml")


def test_a_file_cut_after_any_line_is_refused(frozen):
    lines = frozen.text.splitlines(keepends=True)
    for length in range(0, len(lines), 3):
        with pytest.raises(HexbookError, match=r"cut short|not a Hexbook"):
            loads("".join(lines[:length]))


def test_bad_toml_is_shown(frozen):
    frozen.retype('climate = "cold"', "climate = cold")
    output = frozen("check", fails=True)
    assert f"line {frozen.line_of('climate')}" in output
    assert output.endswith("\n  climate = cold\n")


def test_the_published_schema_is_not_stale(run):
    """Mend a failure with: hexbook schema -o docs/campaign.schema.json"""
    assert run("schema") == (DOCS / "campaign.schema.json").read_text(encoding="utf-8")


def test_the_reference_names_every_key(run):
    schema, page = json.loads(run("schema")), (DOCS / "campaign-file.md").read_text("utf-8")
    keys = {key for one in (schema, *schema["$defs"].values()) for key in one.get("properties", ())}
    in_code = set(re.findall(r"\w+", " ".join(re.findall("`([^`\n]+)`", page))))
    assert keys - in_code == set()
