"""Every output says what the view says, in the same words."""

import json
import re
from xml.etree import ElementTree

import pytest
from markupsafe import Markup
from worlds import plain, world

from generator.core.grid import Hex
from generator.king.books.campaign.book import gm_parts
from generator.king.books.campaign.context import BookContext
from generator.king.books.views import hexes
from generator.king.books.views.parts import DataTable, after, bold, key_line, section
from generator.king.books.views.plain_text import as_text
from generator.king.books.views.plots import leads, plot_view
from generator.king.books.views.viewer import Viewer
from generator.king.exchange.exporting import export_campaign
from generator.king.exchange.json_export import as_json
from generator.king.maps.cartographer import Cartographer
from generator.king.model.campaign import Person
from generator.king.model.file import save
from generator.king.model.hexes import Entry
from generator.king.model.plots import Actor, Part, Plot, Step
from generator.king.model.powers import Faction
from generator.press.blocks import Block
from generator.press.paper import PrintOptions

MILL, BARROW = Hex(1, 1), Hex(3, 2)


@pytest.fixture
def campaign():
    campaign = plain(4, 3)
    campaign.hexes[MILL].name, campaign.hexes[BARROW].name = "the Mill", "the Barrow"
    campaign.hexes[MILL].entry = Entry(
        summary="[[oda]] is short of sacks.",
        hook="Follow the carts.",
        hook_to=BARROW,
        hook_days=4,
        payoff="The sacks are here.",
        cast={"miller": "oda"},
    ).stamp("mills/sacks")
    campaign.people["oda"] = Person(name="Oda Brannock", home=MILL, alive=False)
    campaign.factions["millers"] = Faction(
        name="the Millers", type="guild", tier=1, tags=[], head="Reeve [[oda]]", second="Tom"
    )
    campaign.plots["grain"] = Plot(
        name="Grain for the Dead",
        text="Bread is dear.",
        secret="The dead are hungry.",
        factions=["millers"],
        parts=[Part(at=MILL, role="the victim"), Part(at=BARROW, role="the lair")],
        actors=[Actor(person="oda", role="the miller", wants="Sacks.")],
        steps=[Step(day=9, at=MILL, text="The mill stops.", corrupts=True, dies=["oda"])],
    )
    return campaign


def outputs(campaign, folder):
    """The book's pages, the terminal, the JSON and the vault, each as bare words."""
    parts = gm_parts(BookContext(campaign, PrintOptions(), {"map", "ways", "reference"}))
    items = (item for part in parts.values() for one in part for item in one.given({}))
    viewer = Viewer(campaign)
    views = [hexes.hex_view(viewer, BARROW), plot_view(viewer, "grain")]
    data = json.loads(as_json(campaign))
    sections = [x for one in (*data["hexes"], *data["plots"]) for x in one["view"] or ()]
    export_campaign(campaign, folder)
    notes = " ".join(path.read_text("utf-8") for path in folder.rglob("*.md"))
    texts = [
        Markup(" ".join(item.html for item in items if isinstance(item, Block))).striptags(),
        str([as_text(viewer, view) for view in views]),
        str([[list(line.values()) for line in x["lines"]] + x["tables"] for x in sections]),
        re.sub(r"\]\(.*?\)", "", notes),
    ]
    return [" ".join(re.findall(r"\w+", text)) for text in texts]


def test_a_section_added_in_one_place_is_in_every_output(campaign, tmp_path, monkeypatch):
    def omens(viewer, place):
        parts = [
            key_line("OMEN", f"Crows {bold('circle')} [[1,1]]."),
            DataTable(["Sign"], [["Hail"]]),
        ]
        return section("omens", parts, "Omens")

    monkeypatch.setattr(hexes, "SECTIONS", (*hexes.SECTIONS, omens))
    for text in outputs(campaign, tmp_path):
        assert "OMEN Crows circle the Mill 1 1" in text and "Hail" in text


def test_a_plot_and_the_far_end_of_a_hook_are_in_every_output(campaign, tmp_path):
    for text in outputs(campaign, tmp_path):
        assert "PAYOFF From the Mill 1 1 The sacks are here" in text
        assert "PLOT Grain for the Dead the lair" in text
        assert "Oda Brannock the miller now dead Wants Sacks" in text
        assert "Day 9 The Mill 1 1 The mill stops The hex is Corrupted Oda Brannock dies" in text
        assert "The Mill 1 1 the victim Leads to 3 2" in text


@pytest.mark.parametrize(("rules", "said"), [(True, "stays with"), (False, "passes to")])
def test_a_clock_does_not_hand_a_region_to_its_own_ruler(rules, said):
    campaign = world("small", columns=12, rows=9).model_copy(deep=True)
    key, plot = next(iter(campaign.plots.items()))
    ruler = campaign.regions[campaign.hexes[plot.steps[0].at].region].ruler
    crowned = next(one for one in campaign.factions if (one == ruler) == rules)
    plot.steps[0].crowns = crowned
    assert f"{said} [[{crowned}]]" in plot_view(Viewer(campaign), key).get("clock").parts[0].text


def test_a_resolved_hook_is_no_longer_a_lead(campaign):
    assert leads(Viewer(campaign), campaign.plots["grain"]) == [(MILL, BARROW)]
    campaign.hexes[MILL].entry.hook_resolved = True
    assert leads(Viewer(campaign), campaign.plots["grain"]) == []


def test_json_gives_ids_plots_and_both_ends_of_a_hook(campaign):
    data = json.loads(as_json(campaign))
    entries = {Hex(one["col"], one["row"]): one["entry"] for one in data["hexes"]}
    mill = {"source": "mills/sacks", "cast": {"miller": "oda"}, "hook_to": [3, 2], "hook_days": 4}
    assert entries[MILL].items() >= mill.items()
    assert entries[BARROW]["answers"] == [{"from": [1, 1], "text": "The sacks are here."}]
    [person], [faction], [plot] = data["people"], data["factions"], data["plots"]
    assert (person["id"], person["alive"]) == ("oda", False)
    assert (faction["head_id"], faction["second_id"]) == ("oda", None)
    assert (plot["id"], plot["factions"], plot["ended"]) == ("grain", ["Millers"], False)
    assert plot["parts"][1] == {"at": [3, 2], "role": "the lair"}
    assert plot["steps"][0].items() >= {"day": 9, "text": "The mill stops.", "done": False}.items()


def test_the_players_get_no_plot(campaign):
    assert not re.search("Grain|sacks|Barrow|Oda", as_json(campaign, players=True))


def test_a_name_takes_a_capital_where_it_opens_a_sentence(campaign):
    text = Viewer(campaign).text
    assert text(f"{bold('1. Grain.')} [[millers]] starve.") == "1. Grain. The Millers starve."
    assert text(after("News:", "[[millers]] starve.")) == "News: The Millers starve."
    assert text(f"{bold('Seat:')} [[1,1]]") == "Seat: the Mill (1,1)"


def test_a_plots_map_has_an_arrow_for_its_lead(campaign):
    [picture] = plot_view(Viewer(campaign), "grain").get("map").parts
    layer = ElementTree.fromstring(picture.draw(300, False)).find(".//*[@id='leads']")
    assert [path.get("fill") != "none" for path in layer] == [False, False, True]


def test_a_plots_map_leaves_its_arrows_clear_of_regions():
    campaign = world("small", columns=12, rows=9)
    cartographer, ends = Cartographer(campaign), (campaign.land()[0], campaign.land()[-1])
    regions = {one.name for one in campaign.regions.values()}
    assert regions & set(cartographer.window_scene(ends, 400, 300).names)
    assert not regions & set(cartographer.window_scene(ends, 400, 300, [ends]).names)


def test_the_terminal_lists_the_plots_and_shows_one(campaign, run, tmp_path):
    save(campaign, tmp_path / "a.toml")
    assert "1. Grain for the Dead. Bread is dear. Next step: day 9." in run("plot", "a.toml")
    assert "[ ] Day 9: The Mill (1,1)." in run("plot", "a.toml", "grain for the dead")
    assert "Grain for the Dead" in run("plot", "a.toml", "Grain for the Deed", fails=True)
