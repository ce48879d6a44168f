"""Prints a sheet's drawings straight into the PDF, and leaves the page around them to WeasyPrint.

WeasyPrint spends about a millisecond on each run of text and parses every path afresh, which for a
ruled form is nearly all of a sheet's time. A drawing opts in through :func:`direct`. Its units must
be points, and it may hold only groups, paths, circles and lines of text, with plain paint, and a
group may be translated. It is still good SVG, so one with a letter that our fonts lack goes to
WeasyPrint.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

import pikepdf
from fontTools.svgLib.path.parser import parse_path
from markupsafe import Markup
from pikepdf import Dictionary, Name

from generator.press.direct_paths import (
    PathTracer,
    circle_data,
    pdf_color,
    polylines,
    text_operators,
)
from generator.press.fonts import Letters, MissingLetterError, embedded
from generator.press.pdf import finished, opened
from generator.press.typeset import Copy, Proof, typeset

_MARK = '<svg class="direct" '
_DRAWING = re.compile(f"{_MARK}.*?</svg>", re.DOTALL)
_BEYOND_US = re.compile(
    r'<(?!/|svg|defs|g|path|circle|text)|opacity="|clip-path="|scale\(|rotate\('
)
_SVG = "{http://www.w3.org/2000/svg}"
_PAINTS = {(True, True): "B", (True, False): "f", (False, True): "S", (False, False): "n"}
_POLYLINES = re.compile(r"(?:[ML][-\d.]+ [-\d.]+|Z)++")
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_WORTH_SHARING = 200
"""A repeated path's operators are stored once if they are longer than this."""


class Drawing(NamedTuple):
    operators: list[str]
    """In points, downward from its top left corner."""
    letters: Letters


def direct(svg: str) -> Markup:
    """A drawing's markup, marked to go straight into the PDF unless it holds what cannot."""
    return Markup(svg if _BEYOND_US.search(svg) else svg.replace("<svg ", _MARK, 1))


def has_indirect_drawing(html: str) -> bool:
    return html.count("<svg") > html.count(_MARK)


def set_aside(html: str) -> tuple[str, dict[str, Drawing]]:
    """The HTML with an empty box for each direct drawing, and the drawings by those boxes' ids."""
    drawings: dict[str, Drawing] = {}

    def leave_room(found: re.Match[str]) -> str:
        svg, anchor = fromstring(found[0]), f"direct-{len(drawings)}"
        letters: Letters = defaultdict(dict)
        try:
            drawings[anchor] = Drawing(list(_operators(svg, {"fill": "#000"}, letters)), letters)
        except MissingLetterError:
            return found[0]
        size = f"width: {svg.get('width')}; height: {svg.get('height')}"
        return f'<div id="{anchor}" style="{size}"></div>'

    return _DRAWING.sub(leave_room, html), drawings


def typeset_with_drawings(copy: Copy) -> Proof:
    html, drawings = set_aside(copy.html)
    proof = typeset(copy._replace(html=html))
    if not drawings:
        return proof
    letters: Letters = defaultdict(dict)
    for drawing in drawings.values():
        for face, used in drawing.letters.items():
            letters[face] |= used
    with opened(proof.pdf) as document:
        fonts = {face: embedded(document, face, used) for face, used in letters.items()}
        forms = _shared_forms(document, (one.operators for one in drawings.values()))
        calls = {step: f"/Shared{number} Do" for number, step in enumerate(forms)}
        # WeasyPrint's pages all share one dictionary of resources.
        for face, font in fonts.items():
            document.pages[0].add_resource(font, Name.Font, Name(f"/{face}"))
        for number, form in enumerate(forms.values()):
            document.pages[0].add_resource(form, Name.XObject, Name(f"/Shared{number}"))
        for page, laid in zip(document.pages, proof.pages, strict=True):
            if drawings.keys().isdisjoint(laid.anchors):
                continue
            steps = ["\nQ"]
            for anchor, (x, y) in laid.anchors.items():
                if anchor in drawings:
                    steps.append(f"q 1 0 0 -1 {x} {float(page.mediabox[3]) - y:.2f} cm 4 M")
                    steps += [*(calls.get(step, step) for step in drawings[anchor].operators), "Q"]
            page.contents_add(b"q\n", prepend=True)
            page.contents_add("\n".join(steps).encode())
            page.contents_coalesce()
        return proof._replace(pdf=finished(document, ""))


def _shared_forms(
    document: pikepdf.Pdf, drawings: Iterable[list[str]]
) -> dict[str, pikepdf.Object]:
    """A form for each long path that is painted more than once, which halves a batch's size."""
    uses = Counter(step for steps in drawings for step in steps if not step.startswith("BT"))
    form = {"Subtype": Name.Form, "BBox": [-2000, -2000, 2000, 2000], "Resources": Dictionary()}
    return {
        step: document.make_stream(step.encode(), None, Type=Name.XObject, **form)
        for step, times in uses.items()
        if times > 1 and len(step) > _WORTH_SHARING
    }


def _operators(parent: Element, inherited: Mapping[str, str], letters: Letters) -> Iterator[str]:
    for element in parent:
        tag, style = element.tag.removeprefix(_SVG), {**inherited, **element.attrib}
        if tag == "text":
            yield text_operators(element.text or "", style, letters)
        elif tag == "path" and _POLYLINES.fullmatch(style["d"]):
            yield _painted(polylines(style["d"]), style)
        elif tag == "path":
            # Drawings repeat their pieces more than their whole paths.
            pieces = re.findall("M[^M]*", style["d"])
            yield _painted(" ".join(map(_traced, pieces)), style)
        elif tag == "circle":
            yield _painted(_traced(circle_data(style)), style)
        elif moved := element.get("transform"):
            yield f"q 1 0 0 1 {moved.removeprefix('translate(').removesuffix(')')} cm"
            yield from _operators(element, style, letters)
            yield "Q"
        else:
            yield from _operators(element, style, letters)


def _painted(outline: str, style: Mapping[str, str]) -> str:
    filled, stroked = style["fill"] != "none", "stroke" in style
    fill = f"{pdf_color(style['fill'])} rg" if filled else ""
    pen = ""
    if stroked:
        cap, dashes = _CAPS[style.get("stroke-linecap", "butt")], style.get("stroke-dasharray", "")
        width, join = style.get("stroke-width", 1), _JOINS[style.get("stroke-linejoin", "miter")]
        pen = f"{pdf_color(style['stroke'])} RG {width} w {cap} J {join} j [{dashes}] 0 d"
    return f"{fill} {pen} {outline} {_PAINTS[filled, stroked]}" if outline else ""


@lru_cache(maxsize=8192)
def _traced(data: str) -> str:
    pen = PathTracer()
    parse_path(data, pen)
    return " ".join(pen.operators)
