"""Blocks look as WeasyPrint would paint them, and whatever is not plain is left to it."""

import numpy as np
import pypdfium2
import pytest
from PIL import ImageFilter

from generator.press import slugs
from generator.press.binding import Printed, bind
from generator.press.blocks import Frame
from generator.press.paper import PrintOptions
from generator.press.slugs import Galley, set_blocks
from generator.press.templating import stylesheet

OPTIONS = PrintOptions()
CSS = stylesheet(OPTIONS, "book.css")
ROWS = "".join(f"<tr><td class=roll>{n}1</td><td>Wolves, <i>asleep</i></td></tr>" for n in range(4))
PLAIN = {
    "prose": '<p>A wary <b>AVATAR</b> of <a href="hexbook:x">Žižka’s ford</a>, <i>1,470</i>. ' * 4,
    "headings": '<h1>Towns</h1><h3>Spaced Small Capitals</h3><p class="note">A note</p>',
    "table": f"<table class=ruled><tr><th>d4</th><th>Met</th></tr>{ROWS}</table>",
    "card": '<p style="border: 2pt solid; border-radius: 9pt 3pt; background: #fda">Card<br>two',
    "rules": '<p style="border-top: 3pt solid red; border-bottom: 1pt solid blue">Ruled</p>',
    "float": '<p style="float: right; height: 40pt; background: #888">Arms</p><div>Beside</div>',
    "contents": '<p class="contents"><a href="hexbook:y">Index <span class="folio">99</span></a>',
}
NOT_PLAIN = {
    "opacity": '<p style="opacity: 0.5">faint</p>',
    "tint": '<p style="color: #0008">faint</p>',
    "underline": "<p><u>under</u></p>",
    "dashes": '<p style="border: 1pt dashed">cut</p>',
    "gradient": '<p style="background: linear-gradient(red, blue)">dawn</p>',
    "word spacing": '<p style="word-spacing: 4pt">far apart</p>',
    "old-style figures": '<p style="font-variant-numeric: oldstyle-nums">1470</p>',
    "another font": '<p style="font-family: monospace">typed</p>',
    "a borrowed letter": "<p>שלום</p>",
    "a combining mark": "<p>q\N{COMBINING ACUTE ACCENT}</p>",
    "placed on the page": '<p style="position: absolute; top: 50%">midway</p>',
    "two columns long": "<br>".join(["line"] * 40),
    "a forced break": '<p>one</p><p style="break-before: page">two</p>',
}


def galley(*blocks, css=CSS):
    return Galley(list(blocks), css, 200, 300)


def pixels(slug):
    pdf = bind([[Printed(slug, 10, 10)]], Frame(OPTIONS.paper), "")
    with pypdfium2.PdfDocument(pdf) as document:
        picture = document[0].render(scale=3, crop=(0, 500, 380, 0)).to_pil()
    return np.asarray(picture.filter(ImageFilter.BoxBlur(2))).astype(int)


@pytest.mark.parametrize("html", PLAIN.values(), ids=PLAIN)
def test_a_plain_block_is_painted_as_weasyprint_paints_it(html):
    [ours], [theirs] = set_blocks(galley(html))[0].slugs, slugs._set_alone(html, galley()).slugs
    assert ours.page is None
    assert ours.height == theirs.height
    assert set(ours.links) <= set(theirs.links) and bool(ours.links) == ("href" in html)
    difference = abs(pixels(ours) - pixels(theirs)).max()
    assert difference < 64


@pytest.mark.parametrize("html", NOT_PLAIN.values(), ids=NOT_PLAIN)
def test_any_other_is_left_to_weasyprint_and_its_neighbors_are_not(html):
    before, odd, after = set_blocks(galley("before", html, "after"))
    assert odd.slugs[0].page == 0
    assert [before, after] == set_blocks(galley("before", "after"))
    assert before.slugs[0].page is None


@pytest.mark.parametrize("rule", ["html { background: #eee }", "body { visibility: hidden }"])
def test_what_a_block_takes_from_the_page_counts_too(rule):
    assert set_blocks(galley("<p>words</p>", css=CSS + rule))[0].slugs[0].page == 0


@pytest.mark.parametrize("html", ["<div>open", "closed</div>twice", "<table><tr><td>open"])
def test_a_tag_left_open_does_not_swallow_the_next_block(html):
    _, after = set_blocks(galley(html, "after"))
    assert after.slugs[0].height == set_blocks(galley("after"))[0].slugs[0].height
