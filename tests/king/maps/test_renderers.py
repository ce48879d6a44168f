"""Every way of showing a map shows the same one."""

import io
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image, ImageFilter
from worlds import world

from generator.king.maps.cartographer import Cartographer
from generator.king.maps.town_map import draw_town
from generator.press.binding import Printed, bind
from generator.press.blocks import Art, Frame
from generator.press.direct_paths import engrave
from generator.press.output import page_as_png
from generator.press.paper import Paper
from generator.press.slugs import DrawnFigure, set_figure
from generator.press.typeset import Copy, report, typeset

WIDTH, HEIGHT, DPI = 360, 240, 216
CSS = f"@page {{ size: {WIDTH}pt {HEIGHT}pt; margin: 0 }} "
CSS += "svg { position: absolute; top: 0; left: 0 }"


def window(mono, outlined=False):
    campaign = world()
    hexes = campaign.within(campaign.start, 2)
    route = [[campaign.start, campaign.neighbors(campaign.start)[0]]]
    return Cartographer(campaign, mono, outlined).window(hexes, WIDTH, HEIGHT, route).svg


def engraved(svg):
    return page_as_png(report(engrave(Copy(svg, CSS), svg)).pdf, DPI)


def unlike(*pngs):
    """The share of pixels that differ plainly, once blurred so that antialiasing does not count."""
    one, other = (
        np.asarray(Image.open(io.BytesIO(png)).convert("RGB").filter(ImageFilter.BoxBlur(2)), int)
        for png in pngs
    )
    return (np.abs(one - other).max(axis=2) > 40).mean()


def in_a_book(svg):
    [slug] = set_figure(DrawnFigure(Art(svg, map=svg), "", WIDTH, HEIGHT)).slugs
    assert slug.page is None
    frame = Frame(Paper("sheet", WIDTH, HEIGHT))
    return page_as_png(bind([[Printed(slug, 0, 0)]], frame, ""), DPI)


@pytest.mark.parametrize("mono", [False, True])
def test_engraving_draws_what_weasyprint_would(mono):
    svg = window(mono)
    theirs = page_as_png(report(typeset(Copy(svg, CSS))).pdf, DPI)
    assert unlike(engraved(svg), theirs) < 1e-4
    assert unlike(in_a_book(svg), theirs) < 1e-4


@pytest.mark.parametrize("printed", [engraved, in_a_book])
def test_a_street_map_has_each_number_on_top_of_its_disc(printed):
    campaign, dots = world(), DPI / 72
    town = draw_town(campaign, campaign.start, WIDTH, HEIGHT)
    page = Image.open(io.BytesIO(printed(town.svg))).convert("L")
    assert town.places
    for x, y in town.places.values():
        middle = page.crop([round(edge * dots) for edge in (x - 3, y - 3, x + 3, y + 3)])
        darkest, lightest = middle.getextrema()
        assert darkest < 80 and lightest == 255


@pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="needs librsvg")
def test_librsvg_draws_the_file_as_the_pdf_is_drawn():
    command = ["rsvg-convert", "--dpi-x", str(DPI), "--dpi-y", str(DPI)]
    svg = window(False, outlined=True).encode()
    png = subprocess.run(command, input=svg, capture_output=True, check=True).stdout
    assert unlike(png, engraved(window(False))) < 0.001
