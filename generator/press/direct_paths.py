"""Prints a map straight into its page, and leaves the page around it to WeasyPrint.

WeasyPrint parses every number of every path, which for a forest of trees takes seconds, and lays
out each letter of a label by itself. A map repeats a few glyphs, so here each is parsed once, and
the PDF compresses to half the size.

This reads just the SVG that a map's brush writes: groups, moved and scaled or clipped to a
rectangle, and paths, circles and text that carry their own paint. Text that our fonts cannot set
is left to WeasyPrint, which prints it above all else.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, fromstring

import pikepdf
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path.parser import parse_path
from pikepdf import Name

from generator.press.fonts import Letters, MissingLetterError, embedded, face_of, shaped
from generator.press.pdf import finished, opened
from generator.press.typeset import Copy, Proof, typeset

_SHAPE = re.compile(r"<(?:path|circle) [^>]*/>")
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


class Engraving(NamedTuple):
    """A map's operators, and what they need among a page's resources."""

    operators: str
    letters: Letters
    opacities: tuple[str, ...]
    is_whole: bool
    """False if it has text that is left to WeasyPrint."""


def engraving(svg: str, page_height: float, margin: float = 0) -> Engraving:
    """The map at the top left corner of a page's margin."""
    letters: Letters = defaultdict(dict)
    root = fromstring(svg)
    downward = f"1 0 0 -1 {margin} {page_height - margin:.3f} cm"
    operators = "\n".join(["q", downward, _ROUND_ENDS, *_group(root, root, letters), "Q\n"])
    opacities = tuple(sorted(set(re.findall(r'-opacity="([\d.]+)"', svg))))
    return Engraving(operators, letters, opacities, operators.count("\nBT ") == svg.count("<text"))


def graphics_states(opacities: Iterable[str]) -> dict[str, pikepdf.Dictionary]:
    """By the names that an engraving calls them."""
    return {
        f"/{key}{opacity}": pikepdf.Dictionary({f"/{key}": float(opacity)})
        for opacity in opacities
        for key in ("ca", "CA")
    }


def engrave(copy: Copy, svg: str, margin: float = 0) -> Proof:
    """One page, whose HTML has ``svg`` at the top left corner of its margin."""
    rest = _TEXT.sub(
        lambda text: text[0] * (not _plain_text(fromstring(text[0]), defaultdict(dict))),
        _SHAPE.sub("", svg),
    )
    proof = typeset(copy._replace(html=copy.html.replace(svg, rest)))
    with opened(proof.pdf) as document:
        page = document.pages[0]
        operators, letters, opacities, _ = engraving(svg, float(page.mediabox[3]), margin)
        for name, state in graphics_states(opacities).items():
            page.add_resource(state, Name.ExtGState, Name(name))
        for face, used in letters.items():
            page.add_resource(embedded(document, face, used), Name.Font, Name(f"/{face}"))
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
        match child.tag.rpartition("}")[2]:
            case "g":
                yield from ("q", *_group(child, root, letters), "Q")
            case "path":
                yield from ("q", *_path(child.attrib), "Q")
            case "circle":
                yield from ("q", *_path({**child.attrib, "d": circle_data(child.attrib)}), "Q")
            case "text":
                if text := _plain_text(child, letters):
                    yield from ("q", text, "Q")
            case "defs":
                pass
            case tag:
                raise NotImplementedError(f"A map cannot be printed with a <{tag}> in it.")


def circle_data(circle: Mapping[str, str]) -> str:
    """Path data for a ``<circle>``, as a stamp."""
    x, y, r = (float(circle[key]) for key in ("cx", "cy", "r"))
    arc = f"a{r} {r} 0 1 0"
    return f"M{x - r:.2f} {y:.2f}{arc} {2 * r} 0{arc} {-2 * r} 0z"


def _plain_text(text: Element, letters: Letters) -> str | None:
    """Its operators, unless it is beyond :func:`text_operators`."""
    if not text.attrib.keys() <= _TEXT_ATTRIBUTES:
        return None
    try:
        return text_operators(text.text or "", text.attrib, letters)
    except MissingLetterError:
        return None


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
