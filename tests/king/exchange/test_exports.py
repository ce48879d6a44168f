import csv
import json
import re
from itertools import pairwise
from urllib.parse import unquote
from xml.etree import ElementTree

import pdfplumber
import pytest
from markdown_it import MarkdownIt
from worlds import plain, world

from generator.core.grid import Hex
from generator.king.exchange.exporting import export_campaign
from generator.king.exchange.json_export import as_json
from generator.king.model.campaign import Feature, Road
from generator.king.model.hexes import Entry
from generator.king.model.powers import Region
from generator.king.model.references import Resolver, escaped
from generator.king.model.vocabulary import Biome
from generator.king.rules.survey import Survey

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
TYPED = [
    "=1+1",
    "'=A1",
    "- @home",
    "1. First",
    "# Not a heading",
    "<b>bold</b> &amp; <img src='x.png'>",
    "{{ 7*7 }} {% raw %} $x$",
    "*a* _b_ `c` ~~d~~ ==e== %%f%% a|b \\",
    "![x](x.png) [[reeve]] https://example.org/a_b",
]


@pytest.fixture(scope="module")
def small():
    return world("small", columns=12, rows=9)


def keys(words):
    return set(words.split())


def test_source_is_null_once_the_gm_has_changed_a_passage():
    def source():
        return json.loads(as_json(campaign))["hexes"][0]["entry"]["source"]

    campaign = plain()
    cell = next(iter(campaign.hexes.values()))
    cell.entry = Entry(line="A well.").stamp("stub/well")
    assert source() == "stub/well"
    cell.entry.line = "My own well."
    assert source() is None


def test_json_has_the_promised_keys(small):
    data = json.loads(as_json(small))
    assert (data["format"], data["columns"], data["rows"], len(data["hexes"])) == (1, 12, 9, 108)
    for one in data["hexes"]:
        assert one.keys() >= keys(
            "col row biome second_biome elevation river_to region way tags marked_corrupted "
            "settlement stronghold"
        )
        assert one["reads"].keys() >= keys(
            "zone band corrupted day_die camp_die table table_die navigation_dc"
        )
        assert one["entry"].keys() >= keys("depth name line summary open hidden site hook rumor")
        assert not one["settlement"] or one["settlement"].keys() >= keys("name rank")
        assert not one["stronghold"] or one["stronghold"].keys() >= keys("name tier")
    for one in data["regions"]:
        assert one["numbers"].keys() == keys("good evil law chaos nature civilization")
        assert one.keys() >= keys("name ruler rivals menaces unrest effects wild sea dressing")
        assert one["wild"][7]["text"].startswith("The country itself.")
    assert all(one.keys() >= keys("name type tier tags") for one in data["factions"])


def test_json_gives_names_finished_prose_and_what_the_rules_read(small):
    text, survey = as_json(small), Survey(small)
    data = json.loads(text)
    assert not re.search(r"\[\[[\w-]", text)
    factions = {one["name"] for one in data["factions"]}
    for one in data["regions"]:
        assert {one["ruler"], *one["rivals"], *one["menaces"]} <= factions | {None}
    regions = {one["name"] for one in data["regions"]}
    for one, (place, cell) in zip(data["hexes"], small.hexes.items(), strict=True):
        assert (one["col"], one["row"]) == place
        assert one["region"] in (regions if cell.is_land else {None})
        assert one["river_to"] == (list(cell.river_to) if cell.river_to else None)
        assert one["reads"]["day_die"] == survey.reads(place).day_die


def inlines(path):
    tokens = MARKDOWN.parse(path.read_text(encoding="utf-8"))
    return [token.children for token in tokens if token.type == "inline"]


def shown(path):
    return ["".join(part.content for part in run if part.type == "text") for run in inlines(path)]


def test_markdown_has_a_note_for_everything_and_every_link_works(small, tmp_path):
    export_campaign(small, tmp_path)
    notes = set(tmp_path.rglob("*.md"))
    linked = {
        (note.parent / unquote(address)).resolve()
        for note in notes
        for run in inlines(note)
        for part in run
        if (address := part.attrs.get("href") or part.attrs.get("src"))
    }
    assert linked | {tmp_path / "Home.md"} == {*notes, *tmp_path.rglob("*.svg")}
    assert len(list(tmp_path.glob("Regions/*"))) == len(small.regions)
    assert len(list(tmp_path.glob("People/*"))) == len(small.people)
    assert len({note.stem.casefold() for note in notes}) == len(notes)
    plans = sum(bool(cell.plan) for cell in small.hexes.values())
    assert len(list(tmp_path.glob("Pictures/* - Plan.svg"))) == plans > 0
    assert all(ElementTree.parse(one).getroot() is not None for one in tmp_path.rglob("*.svg"))
    assert len(list(tmp_path.glob("Factions/*"))) == len(small.factions)
    for place, cell in small.hexes.items():
        if cell.entry:
            (note,) = tmp_path.glob(f"Hexes/{place.code}*")
            written = Resolver(small).text(cell.entry.summary or cell.entry.line)
            assert any(written.rstrip(".") in line for line in shown(note))


def written_on(typed):
    campaign = plain(1, 1)
    campaign.hexes[1, 1].name, campaign.hexes[1, 1].note = typed, escaped(typed)
    campaign.hexes[1, 1].entry = Entry(summary=escaped(typed))
    return campaign


@pytest.mark.parametrize("typed", TYPED)
def test_a_gms_text_stays_text_in_markdown(tmp_path, typed):
    export_campaign(written_on(typed), tmp_path)
    (note,) = tmp_path.glob("Hexes/0101*.md")
    assert {f"(1,1) {typed}", typed, f"NOTE: {typed}"} <= set(shown(note))
    assert f"{typed} (1,1)" in shown(tmp_path / "Hex key.md")
    assert not re.search(
        r"==|%%|(?<!\\)\$|://", note.read_text(encoding="utf-8").replace("\\:", "")
    )


@pytest.mark.parametrize("typed", TYPED)
def test_a_gms_text_stays_text_in_csv_and_comes_back(bring, tmp_path, typed):
    export_campaign(written_on(typed), path := tmp_path / "key.csv")
    (row,) = csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines())
    assert not any(cell.startswith(tuple("=+-@")) for cell in row.values())
    again, _ = bring(path.read_bytes(), "key.csv")
    assert again.hexes[1, 1].name == Resolver(again).text(again.hexes[1, 1].note) == typed


def test_imported_text_stays_text_in_an_entry_and_the_map(run, tmp_path):
    name, note = "=<b>{{7*7}}", "<img src='x.png'> [[reeve]] {% raw %}"
    key = f'hex,terrain,name,settlement,notes\n0101,heath,{name},town,"{note}"\n0302,heath,,,'
    (tmp_path / "key.csv").write_text(key)
    run("import", "key.csv", "key.toml", "--seed", "a")
    run("hex", "key.toml", "1,1", "-o", "entry.pdf")
    run("map", "key.toml", "-o", "map.svg")
    with pdfplumber.open(tmp_path / "entry.pdf") as pdf:
        text = " ".join(pdf.pages[0].extract_text().split())
    assert note in text
    assert name in text.lower()
    labels = {one.get("aria-label") for one in ElementTree.parse(tmp_path / "map.svg").iter()}
    assert name in labels


def test_any_name_makes_a_safe_file_of_its_own(tmp_path):
    campaign = plain(1, 1)
    names = ["../../up", "Con", "vale", "VALE", "???", "長" * 120, "Home"]
    campaign.regions = {f"r{index}": Region(name=name) for index, name in enumerate(names)}
    export_campaign(campaign, tmp_path)
    found = {path.stem for path in tmp_path.glob("Regions/*.md")}
    assert found == {"Up", "Con 2", "Vale", "VALE 2", "Unnamed", "長" * 50, "Home 2"}


def test_the_ending_picks_the_format(run, small_file, tmp_path):
    run("export", small_file)
    assert json.loads((tmp_path / "output/small.json").read_bytes())["columns"] == 12
    refusal = run("export", small_file, "-o", "key.xlsx", fails=True)
    assert "ending in .json or .csv, or a folder" in refusal


def test_a_hidden_place_is_still_hidden_when_its_key_is_imported(bring, tmp_path):
    campaign = world("small", columns=12, rows=9).model_copy(deep=True)
    secret = next(at for at in campaign.living() if at != campaign.start)
    campaign.hexes[secret].hidden = True
    export_campaign(campaign, tmp_path / "key.csv")
    back, _ = bring((tmp_path / "key.csv").read_bytes(), "key.csv")
    assert [at for at, cell in back.hexes.items() if cell.hidden] == [secret]
    assert back.hexes[secret].entry.hidden and not back.hexes[secret].note


def test_so_are_hidden_ways_rivers_and_country(bring, tmp_path):
    def kept(campaign, hidden):
        things = [*campaign.roads.values(), *campaign.features.values()]
        return {(x.name, at) for x in things if x.hidden is hidden for at in x.hexes}

    campaign = plain()
    top, middle, bottom = ([Hex(col, row) for row in (2, 3, 4)] for col in (2, 4, 6))
    campaign.roads = {
        "way": Road(name="the Owl Way", hexes=top, hidden=True),
        "path": Road(hexes=middle, hidden=True),
    }
    for here, there in pairwise([*bottom, Hex(6, 5)]):
        campaign.hexes[here].river_to = there
    campaign.hexes[Hex(8, 8)].biome = Biome.FOREST
    campaign.features = {
        "river": Feature(name="the Lethe", kind="river", hexes=bottom, hidden=True),
        "wood": Feature(name="Owl Wood", kind="forest", hexes=[Hex(8, 8)], hidden=True),
    }
    export_campaign(campaign, tmp_path / "key.csv")
    back, _ = bring((tmp_path / "key.csv").read_bytes(), "key.csv")
    assert kept(campaign, True) <= kept(back, True)
    assert kept(campaign, True).isdisjoint(kept(back, False))
    assert not any(road.hexes for road in back.roads.values() if not road.hidden)
