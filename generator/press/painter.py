"""Turns the boxes that WeasyPrint has laid out for a block into PDF operators.

WeasyPrint decides every line break and position. Its own painter then takes half as long again,
and can only write whole pages. This one paints what books are made of: text in our fonts, solid
rules, flat backgrounds, links and direct drawings. Anything else raises `NotPlainError`.

It only reads the boxes, but they are not WeasyPrint's public API. Their lengths are CSS pixels.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from generator.press.direct_svg import Drawing
from generator.press.fonts import Letters, MissingLetterError, face_of, shaped
from generator.press.typeset import FAMILIES, POINTS_A_PIXEL, Link, in_points

SIDES = ("top", "right", "bottom", "left")
PLAIN: dict[str, tuple[object, ...]] = {
    "background_image": ((("none", None),),),
    "block_ellipsis": ("none",),
    "border_collapse": ("separate",),
    "border_image_source": (("none", None),),
    "box_decoration_break": ("slice",),
    "box_shadow": ((),),
    "clip": ((),),
    "column_rule_style": ("none",),
    "direction": ("ltr",),
    "empty_cells": ("show",),
    "font_feature_settings": ("normal",),
    "font_stretch": ("normal",),
    "font_style": ("normal", "italic"),
    "font_variant_caps": ("normal", "small-caps"),
    "font_variant_ligatures": ("normal", ("no-common-ligatures",)),
    "font_variant_position": ("normal",),
    "font_weight": (400, 700),
    "mask_border_source": (("none", None),),
    "opacity": (1,),
    "outline_style": ("none",),
    "overflow": ("visible",),
    "position": ("static", "relative", "absolute"),
    "text_decoration_line": ("none",),
    "transform": ((),),
    "visibility": ("visible",),
    "z_index": ("auto",),
    **{f"border_{side}_style": ("none", "solid") for side in SIDES},
}
"""The properties that affect painting, each with the computed values that can be painted here."""
NUMERALS = {"lining-nums": "lnum", "tabular-nums": "tnum"}
TOLERANCE = 0.1
"""Pixels by which a run of text may differ from the width that Pango gave it."""
# How far along a rounded corner's sides its curve's control points lie, as WeasyPrint draws it.
_CONTROL = 0.45


class NotPlainError(Exception):
    """A block needs WeasyPrint's own painter."""


class Pen:
    """What one computed style paints with. Boxes that look alike share their style."""

    def __init__(self, style: Any) -> None:
        # An inherited value has been checked on the ancestor that declared it.
        declared = PLAIN.keys() & getattr(style, "cascaded", ())
        if any(style[name] not in PLAIN[name] for name in declared):
            raise NotPlainError
        self.style = style

    @cached_property
    def face(self) -> str:
        family, weight = self.style["font_family"][0], self.style["font_weight"]
        if family not in FAMILIES:
            raise NotPlainError
        return face_of(family, "bold" if weight == 700 else None, self.style["font_style"])

    @cached_property
    def features(self) -> tuple[str, ...]:
        numerals = self.style["font_variant_numeric"]
        numerals = () if numerals == "normal" else numerals
        if not NUMERALS.keys() >= set(numerals):
            raise NotPlainError
        small_caps = ["smcp"] if self.style["font_variant_caps"] == "small-caps" else []
        return *small_caps, *map(NUMERALS.__getitem__, numerals)

    @cached_property
    def spacing(self) -> float:
        spacing = self.style["letter_spacing"]
        return 0 if spacing == "normal" else float(spacing)

    @cached_property
    def text_state(self) -> str:
        font = f"/{self.face} {self.style['font_size']:.3f} Tf {self.spacing:.3f} Tc"
        return f"{_fill(self.style['color'])} {font}"

    def border_fill(self, side: str) -> str:
        color = self.style[f"border_{side}_color"]
        return _fill(self.style["color"] if color == "currentcolor" else color)


class Painter:
    """Paints one block: its backgrounds and rules, then its text, then its drawings."""

    def __init__(self, drawings: Mapping[str, Drawing], pens: dict[int, Pen]) -> None:
        """``drawings`` go by the ids of their places. One layout's blocks share their ``pens``."""
        self._drawings, self._pens = drawings, pens
        self._ground: list[str] = []
        self._text: list[str] = []
        self._drawn: list[str] = []
        self._text_state = ""
        self.letters: Letters = defaultdict(dict)
        self.links: list[Link] = []

    def operators(self, page_height: float) -> str:
        """A content stream, for a page of so many points."""
        downward = f"{POINTS_A_PIXEL} 0 0 -{POINTS_A_PIXEL} 0 {page_height} cm"
        return "\n".join([downward, *self._ground, "q BT", *self._text, "ET Q", *self._drawn])

    def paint(self, block: Any) -> None:
        style = block.style
        while style := style.parent_style:  # the body's, and the root's
            if self._pen(style).style["background_color"].alpha:
                raise NotPlainError
        for box in block.children:
            self._paint(box, anchored=False)

    def _pen(self, style: Any) -> Pen:
        if id(style) not in self._pens:
            self._pens[id(style)] = Pen(style)
        return self._pens[id(style)]

    def _paint(self, box: Any, anchored: bool) -> None:
        """``anchored`` says whether a box within the block is the origin of absolute positions."""
        pen = self._pen(box.style)
        if hasattr(box, "text"):
            self._write(box, pen)
            return
        position = box.style["position"]
        if hasattr(box, "replacement") or (position == "absolute" and not anchored):
            raise NotPlainError
        if box.background:
            self._shade(box.background)
        widths = (
            box.border_top_width,
            box.border_right_width,
            box.border_bottom_width,
            box.border_left_width,
        )
        if any(widths):
            self._rule(box, pen, widths)
        if box.link:
            _, (_, target) = box.link
            x, y, width, height = box.hit_area()
            self.links.append(Link(target, in_points((x, y, x + width, y + height))))
        if drawing := self._drawings.get(box.style["anchor"]):
            self._draw(box, drawing)
        for child in box.all_children():
            self._paint(child, anchored or position != "static")

    def _write(self, box: Any, pen: Pen) -> None:
        if not box.text.strip():
            return
        try:
            line = shaped(pen.face, box.text, pen.features)
        except MissingLetterError:
            raise NotPlainError from None
        # Pango has done something more: justified the line, say, or spaced its words.
        width = line.ems * box.style["font_size"] + len(box.text) * pen.spacing
        if abs(width - box.width) > TOLERANCE:
            raise NotPlainError
        if pen.text_state != self._text_state:
            self._text.append(pen.text_state)
            self._text_state = pen.text_state
        origin = f"{box.position_x:.2f} {box.position_y + box.baseline:.2f}"
        self._text.append(f"1 0 0 -1 {origin} Tm {line.operator}")
        self.letters[pen.face] |= line.letters

    def _shade(self, background: Any) -> None:
        outlines = " ".join(map(_outline, background.layers[-1].clipped_boxes))
        if outlines:
            self._ground.append(f"{_fill(background.color)} {outlines} f")

    def _rule(self, box: Any, pen: Pen, widths: tuple[float, ...]) -> None:
        """Where square sides of two colors meet, the corner is one's and is not mitered."""
        fills = {side: pen.border_fill(side) for side, w in zip(SIDES, widths, strict=True) if w}
        x, y, width, height, *radii = outer = box.rounded_border_box()
        if any(map(all, radii)):
            fill, *others = set(fills.values())
            if others:
                raise NotPlainError
            ring = f"{_outline(outer)} {_outline(box.rounded_padding_box())}"
            self._ground.append(f"{fill} {ring} f*")
            return
        top, right, bottom, left = widths
        strips = {
            "top": (x, y, width, top),
            "right": (x + width - right, y, right, height),
            "bottom": (x, y + height - bottom, width, bottom),
            "left": (x, y, left, height),
        }
        self._ground += [f"{fill} {_strip(*strips[side])} f" for side, fill in fills.items()]

    def _draw(self, box: Any, drawing: Drawing) -> None:
        scale = 1 / POINTS_A_PIXEL
        origin = _numbers(box.border_box_x(), box.border_box_y())
        self._drawn += [f"q {scale:.6f} 0 0 {scale:.6f} {origin} cm 4 M", *drawing.operators, "Q"]
        for face, used in drawing.letters.items():
            self.letters[face] |= used


def _fill(color: Any) -> str:
    if color.alpha != 1 or color.space != "srgb":
        raise NotPlainError
    return f"{_numbers(*color.coordinates)} rg"


def _numbers(*numbers: float) -> str:
    return " ".join([f"{number:.3f}" for number in numbers])


def _strip(left: float, top: float, width: float, height: float) -> str:
    """In halves, since viewers widen a lone rectangle to whole pixels, which darkens a hairline."""
    return " ".join(f"{_numbers(x, top, width / 2, height)} re" for x in (left, left + width / 2))


def _outline(rounded_box: Any) -> str:
    """The path around a rectangle whose corners each have a horizontal and a vertical radius."""
    left, top, width, height, *radii = rounded_box
    if not any(map(all, radii)):
        return f"{_numbers(left, top, width, height)} re"
    right, bottom = left + width, top + height
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = radii
    # Clockwise from the top left: each corner, and the offsets at which its curve starts and ends.
    corners = [
        (left, top, 0, ay, ax, 0),
        (right, top, -bx, 0, 0, by),
        (right, bottom, 0, -cy, -cx, 0),
        (left, bottom, dx, 0, 0, -dy),
    ]
    path = []
    for verb, (x, y, x0, y0, x1, y1) in zip("mlll", corners, strict=True):
        controls = x + x0 * _CONTROL, y + y0 * _CONTROL, x + x1 * _CONTROL, y + y1 * _CONTROL
        path.append(f"{_numbers(x + x0, y + y0)} {verb} {_numbers(*controls, x + x1, y + y1)} c")
    return " ".join([*path, "h"])
