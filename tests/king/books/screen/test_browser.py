"""The screen edition as a GM uses it: opened from disk, in Chromium."""

import json
import re

import pytest
from browsers import PHONE, accessibility_faults
from playwright.sync_api import expect
from worlds import world

from generator.core.grid import Hex
from generator.king.books.screen.single_file import single_file
from generator.king.books.views.viewer import Viewer
from generator.king.model.fields import bare
from generator.king.rules.encounters import COUNTRY_ROW, TableKind
from generator.king.rules.journey.meetings import row_at


@pytest.fixture(scope="module")
def viewer():
    campaign = world("small", columns=12, rows=9).model_copy(deep=True)
    campaign.hexes[Hex(2, 2)].note = "Zoë’s quokka waits here."
    return Viewer(campaign)


@pytest.fixture(scope="module")
def url(viewer, tmp_path_factory):
    file = tmp_path_factory.mktemp("screen") / "book.html"
    file.write_text(single_file(viewer.campaign), "utf-8")
    return file.as_uri()


def shown(page):
    return page.locator("article:visible")


def go(page, address):
    page.evaluate("address => { location.hash = address; }", address)
    expect(shown(page)).to_have_id(address)


def on_screen(page, place):
    """Where a hex's center is, worked out from the grid's own geometry and the drawing's box."""
    sheet = page.locator("#viewport .sheet")
    box, data = sheet.bounding_box(), sheet.evaluate("one => ({...one.dataset})")
    scale = box["width"] / float(data["width"])
    return tuple(
        box[axis] + scale * (float(data[axis]) + float(data["side"]) * along)
        for axis, along in zip("xy", place.center, strict=True)
    )


def load_dice(page, *rolls):
    """Each roll is a face and its die. After those, every die shows 1."""
    page.evaluate(
        "shares => { Math.random = () => shares.shift() ?? 0; }",
        [(face - 0.5) / die for face, die in rolls],
    )


def test_the_mouse_chooses_pans_and_zooms_and_back_works(visit, url):
    page = visit(url)
    for place in (Hex(1, 1), Hex(6, 4), Hex(7, 9)):
        page.mouse.click(*on_screen(page, place))
        expect(shown(page).locator("h1")).to_contain_text(f"({place})")
    page.go_back()
    expect(shown(page)).to_have_id("hexes/6,4")

    x, y = on_screen(page, Hex(6, 4))
    apart = on_screen(page, Hex(6, 5))[1] - y
    page.mouse.move(x, y)
    page.mouse.wheel(0, -200)
    page.mouse.wheel(0, -200)
    expect(page.locator("#pointed")).to_contain_text("(6,4)")
    page.wait_for_timeout(400)
    x, y = on_screen(page, Hex(6, 4))
    assert on_screen(page, Hex(6, 5))[1] - y > 2 * apart

    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 90, y - 60, steps=3)
    page.mouse.up()
    assert on_screen(page, Hex(6, 4)) == pytest.approx((x - 90, y - 60), abs=2)
    page.mouse.click(*on_screen(page, Hex(7, 5)))
    expect(shown(page)).to_have_id("hexes/7,5")


def test_fingers_pinch_and_tap_and_nothing_is_wider_than_a_phone(visit, url):
    page = visit(url + "#map", PHONE)
    page.wait_for_timeout(400)
    assert page.locator("#viewport .sheet").bounding_box()["width"] > PHONE["viewport"]["width"]
    (x, y), touch = on_screen(page, Hex(6, 4)), page.context.new_cdp_session(page)
    apart = on_screen(page, Hex(6, 5))[1] - y
    for kind, spread in (("touchStart", 20), ("touchMove", 40), ("touchMove", 60), ("touchEnd", 0)):
        fingers = [{"x": x + side * spread, "y": y, "id": side + 1} for side in (-1, 1) if spread]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    page.wait_for_timeout(400)
    assert on_screen(page, Hex(6, 5))[1] - on_screen(page, Hex(6, 4))[1] > 2.5 * apart
    expect(shown(page)).to_have_id("map")
    page.touchscreen.tap(*on_screen(page, Hex(6, 5)))
    expect(shown(page)).to_have_id("hexes/6,5")

    too_wide = page.evaluate(
        """() => [...document.querySelectorAll("article")].filter(article => {
            article.classList.add("shown");
            const wide = article.scrollWidth > innerWidth;
            article.classList.remove("shown");
            return wide;
        }).map(article => article.id)"""
    )
    assert too_wide == []


def test_the_keyboard_reaches_any_hex_and_any_word(visit, url, viewer):
    page = visit(url + "#hexes/3,3")
    page.focus("#viewport")
    for key in ("ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(shown(page)).to_have_id("hexes/4,4")

    start, found = viewer.campaign.start, page.get_by_role("option")
    for typed, wanted in (
        (bare(viewer.campaign.hexes[start].name).upper(), start),
        ("10, 7", "10,7"),
        ("2,2", "2,2"),
        ("zoe's quok", "2,2"),
    ):
        page.keyboard.press("/")
        page.keyboard.type(typed)
        expect(found.first).to_have_attribute("href", f"#hexes/{wanted}")
        page.keyboard.press("Enter")
        expect(shown(page)).to_have_id(f"hexes/{wanted}")
    expect(page.locator(".match")).to_contain_text("Zoë’s quokka")
    page.fill("#search", "xyzzy")
    expect(page.locator("#found-count")).to_have_text("Nothing found")


def test_a_hex_rolls_its_checks_by_the_rules_figures(visit, url, viewer):
    campaign, reads = viewer.campaign, viewer.survey.reads
    page, kinds = visit(url), {reads(at).day: at for at in campaign.hexes if reads(at).day}
    tray = page.locator("#rolled")
    assert len({draw.table for draw in kinds}) > 1
    kinds = {draw.table: (draw, place) for draw, place in sorted(kinds.items())}
    for draw, place in kinds.values():
        go(page, f"hexes/{place}")
        day, pips = shown(page).get_by_role("button", name="Day die").first, reads(place).day_die
        load_dice(page, (pips + 1, 6))
        day.dispatch_event("click")
        expect(tray).to_contain_text("Quiet.")

        region = campaign.regions[reads(place).region]
        rows, sides = (region.sea if draw.table is TableKind.SEA else region.wild), 12
        if draw.table is TableKind.SETTLEMENT:
            rows, sides = campaign.hexes[place].settlement.table, draw.die
        elif draw.table is TableKind.TRAFFIC:
            rows = campaign.roads[viewer.survey.ways[place]].traffic
        load_dice(page, (pips, 6), *[(2, draw.die)] * draw.twice, (draw.die, draw.die))
        day.dispatch_event("click")
        expect(tray).to_contain_text(viewer.text(row_at(rows, sides, draw.die).text))


def test_row_8_leads_to_the_d100_of_the_hex_or_of_any_ground(visit, url, viewer):
    campaign, reads = viewer.campaign, viewer.survey.reads
    place = next(at for at in campaign.land() if not campaign.hexes[at].rank and reads(at).camp_die)
    draw, biome = reads(place).camp, campaign.hexes[place].biome
    eight = [(COUNTRY_ROW, draw.die), *[(1, draw.die)] * draw.twice, (77, 100)]
    met = viewer.text(row_at(campaign.tables.biome[biome], 100, 77).text)
    page = visit(f"{url}#hexes/{place}")
    tray = page.locator("#rolled")
    load_dice(page, (1, 6), *eight)
    shown(page).get_by_role("button", name="Camp die").click()
    expect(tray).to_contain_text(met)
    expect(tray).to_contain_text("Distance, 2d6 × 10 20 yards.")

    page.click("#close-tray")
    go(page, f"regions/{reads(place).region}")
    buttons = shown(page).locator('[data-section="wild"] [data-roll]').all()
    rolls = [json.loads(one.get_attribute("data-roll")) for one in buttons]
    dice = [(roll["die"], roll["twice"]) for roll in rolls]
    assert set(dice) == {reads(at).camp[1:] for at in campaign.hexes_of(reads(place).region)}
    load_dice(page, *eight)
    buttons[dice.index(draw[1:])].click()
    expect(tray).to_contain_text(met)


@pytest.mark.parametrize("kind", ["plan", "street-map"])
def test_a_number_in_a_drawing_leads_to_its_line_of_the_key(visit, url, kind):
    page = visit(url)
    section = f'[data-section="{kind}"]'
    go(page, page.locator(f"article:has({section})").first.get_attribute("id"))
    shown(page).locator(f'{section} [data-spot="2"]').click()
    expect(page.locator(".match")).to_have_attribute("data-number", "2")
    page.locator('#inset [data-spot="1"]').click()
    expect(page.locator(".match")).to_have_attribute("data-number", "1")
    expect(page.locator(".match")).to_be_in_viewport()
    page.get_by_role("button", name="Back to the map").click()
    expect(page.locator("#viewport")).to_be_visible()


def test_a_second_six_is_the_worlds_own_weather(visit, url, viewer):
    page = visit(url + "#weather")
    load_dice(page, (6, 6), (6, 6))
    shown(page).get_by_role("button", name="Roll d6").first.click()
    expect(page.locator("#rolled")).to_contain_text(viewer.campaign.tables.weather[0].name)


def test_it_can_be_read_with_scripts_off(visit, url, viewer):
    page = visit(url, java_script_enabled=False)
    expect(shown(page)).to_have_id("contents")
    expect(page.locator("#viewport svg")).to_be_visible()
    shown(page).locator(".start a").click()
    expect(shown(page)).to_have_id(f"hexes/{viewer.campaign.start}")
    expect(page.locator("button:visible")).to_have_count(0)


def test_the_theme_follows_the_system_until_it_is_chosen(visit, url):
    page = visit(url, color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", re.compile(r"srgb 0\.1"))
    page.get_by_role("button", name="Dark theme").click()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", re.compile(r"srgb 1 "))
    assert page.evaluate("document.fonts.load('bold 1em Alegreya').then(found => found.length)")


@pytest.mark.parametrize("settings", [{}, {"device": PHONE, "color_scheme": "dark"}], ids=str)
def test_the_main_pages_pass_the_accessibility_checker(visit, url, viewer, settings):
    campaign, page = viewer.campaign, visit(url, **settings)
    # The checker would spend most of its time on the pages that are not showing.
    page.evaluate("document.querySelectorAll('article:not(.shown)').forEach(one => one.remove())")
    addresses = [f"hexes/{campaign.start}", f"regions/{next(iter(campaign.regions))}"]
    if not settings:
        addresses += ["contents", "map", "reference", "ways", f"plots/{next(iter(campaign.plots))}"]
    for address in addresses:
        go(page, address)
        if address.startswith("regions"):
            shown(page).locator("[data-roll]").first.click()
            page.fill("#search", "quokka")
            expect(page.get_by_role("option")).to_have_count(1)
        assert accessibility_faults(page) == [], address
