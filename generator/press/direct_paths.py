"""Prints a map straight into its page, and leaves the page around it to WeasyPrint.

WeasyPrint parses every number of every path, which for a forest of trees takes seconds, and lays
out each letter of a label by itself. A map repeats a few glyphs, so here each is parsed once, and
the PDF compresses to half the size.

This reads just the SVG that a map's brush writes: groups, moved and scaled or clipped to a
rectangle, and paths and text that carry their own paint. Text that our fonts cannot set is left to
WeasyPrint, which prints it above all else.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element, fromstring

import pikepdf
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path.parser import parse_path

from generator.press.fonts import Letters, MissingLetterError, embedded, face_of, shaped
from generator.press.pdf import finished, opened
from generator.press.typeset import Copy, Proof, typeset

_PATH = re.compile(r"<path [^>]*/>")
_TEXT = re.compile(r"<text [^>]*>[^<]*</text>")
_NUMBER = re.compile(r"-?[\d.]+")
_POINT = re.compile(r"([ml])([^mlz]+)(z?)")
_STAMP = re.compile(r"M([-\d. ]+)([^M]+)")
_PAINTS = {(True, True): "B", (True, False): "f", (False, True): "S", (False, False): "n"}
_TEXT_ATTRIBUTES = {
    "x",
    "y",
    "rotate",
    "fill",
    "font-family",
    "font-size",
    "font-weight",
    "font-style",
}
_ROUND_ENDS = "1 J 1 j"


def engrave(copy: Copy, svg: str, margin: float = 0) -> Proof:
    """One page, whose HTML has ``svg`` at the top left corner of its margin."""
    letters: Letters = defaultdict(dict)
    rest = _TEXT.sub(
        lambda text: text[0] * (not _is_plain(fromstring(text[0]))), _PATH.sub("", svg)
    )
    proof = typeset(copy._replace(html=copy.html.replace(svg, rest)))
    root = fromstring(svg)
    with opened(proof.pdf) as document:
        page = document.pages[0]
        for opacity in sorted(set(re.findall(r'-opacity="([\d.]+)"', svg))):
            for key in ("ca", "CA"):
                state = pikepdf.Dictionary({f"/{key}": float(opacity)})
                page.add_resource(state, pikepdf.Name.ExtGState, pikepdf.Name(f"/{key}{opacity}"))
        downward = f"1 0 0 -1 {margin} {float(page.mediabox[3]) - margin:.3f} cm"
        operators = "\n".join(["q", downward, _ROUND_ENDS, *_group(root, root, letters), "Q\n"])
        for face, used in letters.items():
            page.add_resource(
                embedded(document, face, used), pikepdf.Name.Font, pikepdf.Name(f"/{face}")
            )
        page.contents_add(operators.encode(), prepend=True)
        return proof._replace(pdf=finished(document, ""))


def _group(group: Element, root: Element, letters: Letters) -> Iterator[str]:
    if transform := group.get("transform"):
        x, y, scale = _NUMBER.findall(transform)
        yield f"{scale} 0 0 {scale} {x} {y} cm"
    if clip := group.get("clip-path"):
        (frame,) = root.findall(f".//*[@id='{clip[5:-1]}']/*")
        yield "{x} {y} {width} {height} re W n".format(**frame.attrib)
    for child in group:
        if child.tag.endswith("}g"):
            yield from ("q", *_group(child, root, letters), "Q")
        elif child.tag.endswith("}path"):
            yield from ("q", *_path(child.attrib), "Q")
        elif child.tag.endswith("}text") and _is_plain(child):
            yield from ("q", text_operators(child.text or "", child.attrib, letters), "Q")


def _is_plain(text: Element) -> bool:
    """Whether :func:`text_operators` can print it."""
    if not text.attrib.keys() <= _TEXT_ATTRIBUTES:
        return False
    try:
        text_operators(text.text or "", text.attrib, defaultdict(dict))
    except MissingLetterError:
        return False
    return True


def text_operators(text: str, style: Mapping[str, str], letters: Letters) -> str:
    """A ``<text>``: one kerned line or, given a place for each letter, letter by letter."""
    face = face_of(style["font-family"], style.get("font-weight"), style.get("font-style"))
    xs, ys = style["x"].split(), style["y"].split()
    turns = style.get("rotate", "").split() or ["0"] * len(xs)
    operators = [f"BT {pdf_color(style['fill'])} rg /{face} {style['font-size']} Tf"]
    for run, x, y, turn in zip(text if len(xs) > 1 else [text], xs, ys, turns, strict=True):
        showing, glyphs, _ = shaped(face, run)
        letters[face] |= glyphs
        operators.append(f"{_upright(turn)} {x} {y} Tm {showing}")
    return " ".join([*operators, "ET"])


def _upright(degrees: str) -> str:
    """The matrix of text that is turned clockwise, where y runs down the page."""
    cos, sin = math.cos(angle := math.radians(float(degrees))), math.sin(angle)
    return f"{cos:.4f} {sin:.4f} {sin:.4f} {-cos:.4f}" if angle else "1 0 0 -1"


def _path(path: dict[str, str]) -> Iterator[str]:
    """Its data is either all straight lines between absolute points, or all stamps."""
    filled, stroked = path["fill"] != "none", "stroke" in path
    if filled:
        yield f"{pdf_color(path['fill'])} rg"
    if stroked:
        yield f"{pdf_color(path['stroke'])} RG {path['stroke-width']} w"
        yield f"[{path.get('stroke-dasharray', '')}] 0 d"
    for attribute, key in (("fill-opacity", "ca"), ("stroke-opacity", "CA")):
        if attribute in path:
            yield f"/{key}{path[attribute]} gs"
    data, paint = path["d"], _PAINTS[filled, stroked]
    if "L" in data:
        yield polylines(data) + paint
    else:
        for at, glyph in _STAMP.findall(data):
            yield f"q 1 0 0 1 {at} cm {_traced(glyph)} {paint} Q"


@lru_cache(maxsize=256)
def polylines(data: str) -> str:
    """The operators for path data that has only ``M``, ``L`` and ``Z``."""
    points = _POINT.findall(data.lower())
    return "".join([f"{point} {verb} {'h ' * bool(closes)}" for verb, point, closes in points])


def pdf_color(hexadecimal: str) -> str:
    digits = hexadecimal[1:]
    whole = "".join(digit * 2 for digit in digits) if len(digits) == 3 else digits
    return " ".join(f"{channel / 255:.3f}" for channel in bytes.fromhex(whole))


@lru_cache(maxsize=4096)
def _traced(glyph: str) -> str:
    """A relative path, from the origin."""
    pen = PathTracer()
    parse_path(f"M0 0{glyph}", pen)
    return " ".join(pen.operators)


class PathTracer(BasePen):  # type: ignore[misc]
    """A pen that collects PDF's path operators."""

    def __init__(self) -> None:
        super().__init__()
        self.operators: list[str] = []

    def _put(self, operator: str, *points: Any) -> None:
        self.operators += [*(f"{x:.2f} {y:.2f}" for x, y in points), operator]

    def _moveTo(self, point: Any) -> None:  # noqa: N802
        self._put("m", point)

    def _lineTo(self, point: Any) -> None:  # noqa: N802
        self._put("l", point)

    def _curveToOne(self, *points: Any) -> None:  # noqa: N802
        self._put("c", *points)

    def _closePath(self) -> None:  # noqa: N802
        self._put("h")
