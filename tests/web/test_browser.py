"""The app as a GM uses it, in Chromium."""

import re

import pytest
from browsers import DESKTOP, PHONE, accessibility_faults
from playwright.sync_api import expect

from generator.core.grid import Hex
from generator.king.model.file import load


def press(page, name):
    button = page.get_by_role("button", name=name, exact=True).first
    button.wait_for()
    page.wait_for_load_state()  # a button is on the page a moment before its script is
    button.click()


def fits(page):
    main = "document.querySelector('main')"
    return page.evaluate(f"[document.body, {main}].every(x => x.scrollWidth <= x.clientWidth)")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_world_is_started_painted_and_played(app, visit, device):
    page = visit(app.address, device)
    assert accessibility_faults(page) == [] and fits(page)
    page.get_by_text("Describe your own").click()
    page.locator("[name=name]").fill("Eelmarch")
    page.locator("[name=seed]").fill("eel")
    page.locator("[name=size]").fill("2x2")
    press(page, "Show me the world")
    expect(page.locator(".field:has([name=size]) .problem")).to_contain_text("will not do")
    page.locator("[name=size]").fill("8x6")
    press(page, "Show me the world")
    expect(page.locator(".plate svg")).to_be_visible()
    assert accessibility_faults(page) == [] and fits(page)
    file = app.folder / "eelmarch.toml"
    assert not file.exists()
    press(page, "Keep this world")

    page.get_by_role("link", name="Paint").click()
    page.get_by_role("radio", name="Ash").check()
    page.locator("#viewport .sheet").wait_for()
    page.locator("#viewport").click()
    place = page.get_by_label("Hexes").input_value()
    press(page, "Paint")
    expect(page.locator("#report")).to_contain_text(f"({place})")
    assert load(file).hexes[Hex.parse(place)].biome == "ash"

    page.get_by_role("link", name="Travel", exact=True).click()
    page.get_by_label("To", exact=True).fill(str(load(file).start))
    press(page, "Travel a day")
    expect(page.locator("#journey")).to_contain_text("Day 1")
    assert accessibility_faults(page) == [] and fits(page)
    page.get_by_role("link", name="Time", exact=True).click()
    press(page, "A week")
    expect(page.locator("#clocks")).to_contain_text("Day 8 of play")
    press(page, "Undo")
    expect(page.locator("#clocks")).to_contain_text("Day 1 of play")


def test_a_stale_form_keeps_what_was_typed_and_overwrites_nothing(app, file, visit):
    start = load(file).start
    page = visit(f"{app.address}campaign/small.toml/#hexes/{start}")
    expect(page.locator(".drawing svg").first).to_be_attached()
    press(page, "Write")
    page.get_by_role("textbox", name="Open").fill("<b>Mine.</b>")
    assert accessibility_faults(page) == []

    entry, text = load(file).hexes[start].entry, file.read_text("utf-8")
    text = text.replace(entry.open, "By hand.").replace(entry.hidden, "Also by hand.")
    file.write_text(text, "utf-8")
    expect(page.locator("article")).to_contain_text("Also by hand.")
    press(page, "Save")
    expect(page.locator("dialog .theirs")).to_contain_text("By hand.")
    expect(page.locator("dialog .problem")).to_contain_text("changed elsewhere")
    assert file.read_text("utf-8") == text

    press(page, "Save")
    expect(page.locator("article")).to_contain_text("<b>Mine.</b>")
    assert load(file).hexes[start].entry.hidden == "Also by hand."
    press(page, "Reroll")
    expect(page.locator("#report")).to_contain_text("has been rewritten")
    assert accessibility_faults(page) == []
    press(page, "Replace it anyway")
    expect(page.locator("article")).not_to_contain_text("Mine.")

    file.write_text(text[:-40], "utf-8")
    expect(page.locator("#trouble")).to_contain_text("cut short")


def test_a_kingdom_game_is_played_and_printed(app, visit):
    page = visit(app.address, PHONE)
    page.get_by_text("Begin a game").click()
    page.get_by_label("Players").fill("Ann")
    press(page, "Begin")
    press(page, "Move Along")
    page.locator("dialog .primary").click()
    expect(page.locator("#report")).to_contain_text(re.compile("Ann (Moves Along|is LOST!)"))
    assert accessibility_faults(page) == [] and fits(page)
    page.get_by_text("Print the paths").click()
    press(page, "Make it")
    page.locator(".leaves img").first.scroll_into_view_if_needed()
    expect(page.locator(".leaves img").first).to_have_js_property("naturalHeight", 1100)
    assert accessibility_faults(page) == [] and fits(page)
