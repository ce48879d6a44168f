"""Typesets blocks into slugs: pieces of a page that can be placed anywhere, in any book.

WeasyPrint lays out many blocks at once, since a document and even a page are slow to start. All lie
on top of each other at the head of one page, so a slug keeps no trace of which others were with
it. A reprint then need typeset only the blocks that have changed, and still has the same bytes as
a whole build.
"""

import marshal
import zlib
from contextlib import suppress
from typing import NamedTuple, Self

from generator.core.memory import collector_paused
from generator.press.blocks import Art
from generator.press.direct_paths import engrave, engraving
from generator.press.direct_svg import has_indirect_drawing, set_aside, typeset_with_drawings
from generator.press.painter import NotPlainError, Painter, Pen
from generator.press.typeset import POINTS_A_PIXEL, Copy, Link, lay_out, typeset

# zlib's usual 6 takes twice as long, for a slightly smaller book.
_EFFORT = 4
_PILED = "<style>body > article { position: absolute; top: 0; left: 0; right: 0 }</style>"


class Slug(NamedTuple):
    """The top of a page, in points."""

    width: float
    height: float
    links: list[Link]
    content: bytes
    """A deflated content stream that uses no font but ours, or else a whole PDF."""
    page_height: float
    letters: dict[str, dict[int, str]]
    """For a stream: the faces that it uses, and the letter that each glyph stands for."""
    page: int | None = None
    """For a PDF: which page, from 0."""
    opacities: tuple[str, ...] = ()
    """For a stream: those that it paints with."""


class SetBlock(NamedTuple):
    """One slug, or several if the block is longer than a column."""

    slugs: list[Slug]
    warnings: tuple[str, ...]

    def packed(self) -> bytes:
        slugs = [(*x[:2], list(map(tuple, x.links)), *x[3:]) for x in self.slugs]
        return marshal.dumps((slugs, self.warnings))

    @classmethod
    def unpacked(cls, packed: bytes) -> Self:
        slugs, warnings = marshal.loads(packed)
        linked = (x._replace(links=list(map(Link._make, x.links))) for x in map(Slug._make, slugs))
        return cls(list(linked), warnings)


class Galley(NamedTuple):
    """Some blocks' HTML, for columns of one size."""

    blocks: list[str]
    css: str
    width: float
    height: float


class DrawnFigure(NamedTuple):
    """A figure's art, at the size for which it was drawn."""

    art: Art
    css: str
    width: float
    height: float


def set_figure(drawn: DrawnFigure) -> SetBlock:
    """WeasyPrint makes no links inside an SVG, so a figure brings its own."""
    (html, links, svg), css, width, height = drawn
    if html == svg and (cut := engraving(svg, height)).is_whole:
        stream, letters = zlib.compress(cut.operators.encode(), _EFFORT), dict(cut.letters)
        slug = Slug(width, height, list(links), stream, height, letters, opacities=cut.opacities)
        return SetBlock([slug], ())
    copy = Copy(f"{_opening(width, height)}<div class=figure>{html}</div>", css)
    proof = engrave(copy, svg) if svg else typeset(copy)
    links = [*proof.pages[0].links, *links]
    return SetBlock([Slug(width, height, links, proof.pdf, height, {}, page=0)], proof.warnings)


def _opening(width: float, height: float) -> str:
    """The size goes here and not in the stylesheet, which a worker then parses only once."""
    page = f"@page {{ size: {width}pt {height}pt; margin: 0 }}"
    return f'<!doctype html><html lang="en"><style>{page}</style><body>'


def set_blocks(galley: Galley) -> list[SetBlock]:
    hopeful = [html for html in galley.blocks if not has_indirect_drawing(html)]
    plain = _set_together(galley._replace(blocks=hopeful))
    return [plain.get(html) or _set_alone(html, galley) for html in galley.blocks]


@collector_paused()
def _set_together(galley: Galley) -> dict[str, SetBlock]:
    """By their HTML, the blocks that fit a column and that our own painter can paint."""
    pile, drawings = set_aside("".join(f"<article>{html}</article>" for html in galley.blocks))
    layout = lay_out(Copy(_opening(galley.width, galley.height) + _PILED + pile, galley.css))
    if len(layout.boxes) != len(galley.blocks):  # a user's template has left a table open, say
        return {}
    pens: dict[int, Pen] = {}
    done = {}
    for html, box in zip(galley.blocks, layout.boxes, strict=True):
        if "bottom" in box.remove_decoration_sides:  # it was broken at the foot of the page
            continue
        with suppress(NotPlainError):
            painter = Painter(drawings, pens)
            painter.paint(box)
            height = min(round(box.height * POINTS_A_PIXEL, 2), galley.height)
            stream = zlib.compress(painter.operators(galley.height).encode(), _EFFORT)
            letters = dict(painter.letters)
            slug = Slug(galley.width, height, painter.links, stream, galley.height, letters)
            done[html] = SetBlock([slug], layout.warnings)
    return done


def _set_alone(html: str, galley: Galley) -> SetBlock:
    """A document of its own, with a page for each column, all painted by WeasyPrint."""
    end = '<div id="end" style="break-before: avoid; clear: both"></div>'
    copy = Copy(_opening(galley.width, galley.height) + html + end, galley.css)
    proof, slugs = typeset_with_drawings(copy), []
    for number, page in enumerate(proof.pages):
        _, foot = page.anchors.get("end", (0, galley.height))
        height = min(foot, galley.height)
        slugs.append(Slug(galley.width, height, page.links, proof.pdf, galley.height, {}, number))
    return SetBlock(slugs, proof.warnings)
