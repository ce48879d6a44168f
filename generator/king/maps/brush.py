"""Puts shapes, glyphs, labels and shading into a picture, with as few elements as will do.

Shading is plain lines, since WeasyPrint cannot keep a pattern in step across shapes.
"""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import chain
from typing import NamedTuple

import numpy as np
import shapely

from generator.core.data import packaged
from generator.core.grid import Point
from generator.drawing.lettering import Face, Type
from generator.drawing.svg import Node, Picture, number, polyline
from generator.king.maps.curves import Shape, Shapes, lines, parts, segments
from generator.king.maps.glyphs import Glyph
from generator.king.maps.labels import Label, LabelStyle, Letter, Pose

BLACK, WHITE = "#000", "#fff"
FINEST = 0.25


class MapPen(NamedTuple):
    """A named way of filling and stroking, from pens.toml. Widths and dashes are in points."""

    fill: str | None = None
    stroke: str | None = None
    width: float = 0
    dash: tuple[float, ...] = ()
    opacity: float | None = None
    """Of its stroke, or of its fill if it has no stroke."""

    def attributes(self, weight: float) -> dict[str, object]:
        """For an SVG element, with lines ``weight`` times as heavy."""
        return {
            "fill": self.fill or "none",
            "fill_opacity": None if self.stroke else self.opacity,
            "stroke": self.stroke,
            "stroke_opacity": self.stroke and self.opacity,
            "stroke_width": self.stroke and max(FINEST, float(self.width * weight)),
            "stroke_dasharray": " ".join(f"{one * weight:.3f}" for one in self.dash) or None,
        }


@cache
def pens(mono: bool) -> dict[str, MapPen]:
    """A pen that is missing from the set draws nothing."""
    written = packaged(__package__, "pens.toml")
    color = {name: MapPen(**values) for name, values in written["color"].items()}
    if not mono:
        return color
    black = {
        name: pen._replace(fill=pen.fill and WHITE, stroke=pen.stroke and BLACK)
        for name, pen in color.items()
        if pen.opacity is None
    }
    return black | {name: MapPen(**values) for name, values in written["mono"].items()}


# How far a line may stray from its true course, in points, so as to need fewer points.
TOLERANCE = 0.09
RUN = 120
_EM = 100


@dataclass(frozen=True)
class Brush:
    """Draws into one layer of a picture, in color or mono, with lines ``weight`` times as heavy."""

    picture: Picture
    node: Node
    mono: bool
    weight: float = 1
    defined: set[str] = field(default_factory=set)

    @classmethod
    def on(cls, picture: Picture, mono: bool, zoom: float = 1, margin: float = 0) -> "Brush":
        """A file has its paper drawn, since a viewer may show it against any color."""
        picture.root.update({"stroke-linecap": "round", "stroke-linejoin": "round"})
        picture.root["transform"] = (
            f"translate({number(margin)} {number(margin)}) scale({zoom:.6f})"
        )
        brush = cls(picture, picture.root, mono)
        if picture.outlined:
            sheet = np.array([0, 0, picture.width, picture.height])
            brush.layer("paper").shape("paper", shapely.box(*(sheet - margin) / zoom))
        return brush

    def layer(self, name: str, **attributes: object) -> "Brush":
        return replace(self, node=self.node.layer(name, **attributes))

    def weighing(self, weight: float) -> "Brush":
        return replace(self, weight=weight)

    def has(self, pen: str) -> bool:
        return pen in pens(self.mono)

    def path(self, pen: str, data: str, **changes: object) -> None:
        """Draw with a pen, some of whose values may be changed."""
        if data and self.has(pen):
            chosen = pens(self.mono)[pen]._replace(**changes)  # type: ignore[arg-type]
            self.node.put("path", None, d=data, **chosen.attributes(self.weight))

    def shape(
        self, pen: str, shape: Shape, tolerance: float = TOLERANCE, **changes: object
    ) -> None:
        if self.has(pen):
            self.path(pen, path_data(shape, tolerance), **changes)

    def stamp(self, glyphs: Iterable[tuple[Glyph, Point]]) -> None:
        """Glyphs that do not overlap, so that all their first strokes can go before any second."""
        paths: dict[tuple[int, str], list[str]] = {}
        for glyph, at in glyphs:
            for order, (pen, data) in enumerate(glyph.stamped(*at)):
                paths.setdefault((order, pen), []).append(data)
        for order, pen in sorted(paths):
            self.path(pen, "".join(paths[order, pen]))

    def write(self, settings: Iterable[tuple[Label, Pose]]) -> None:
        """Real text for a PDF, and for a file outlines, unless the face lacks a letter."""
        runs: dict[LabelStyle, list[Letter]] = defaultdict(list)
        for label, pose in settings:
            style = label.style
            lacking = any(map(self._type(style).missing, set("".join(label.lines))))
            if label.is_shaped:
                self._shaped(label, pose)
            elif self.picture.outlined and not lacking:
                self._outline(label, pose)
            elif label.text.replace(",", "").isdecimal() and not self.picture.outlined:
                runs[style] += chain(*label.letters(pose))
            else:
                for letters in label.letters(pose):
                    self._text(letters, style)
        # Figures are many and short, and each element costs WeasyPrint as much as several letters.
        for style, letters in runs.items():
            for start in range(0, len(letters), RUN):
                self._text(letters[start : start + RUN], style)

    def say(self, text: str, style: LabelStyle, at: Point, share: float = 0.5) -> None:
        """One level line, with the given share of it to the left of a point."""
        label = Label(text, style)
        self.write([(label, label.beside(at, share))])

    def _type(self, style: LabelStyle) -> Type:
        return Type(
            style.face, style.size, BLACK if self.mono else str(pens(False)[style.ink].fill)
        )

    def _text(self, letters: list[Letter], style: LabelStyle) -> None:
        characters, xs, ys, angles = zip(*letters, strict=True)
        node = self._type(style).write(self.node, "".join(characters), (0, 0))
        node["x"], node["y"] = " ".join(map(number, xs)), " ".join(map(number, ys))
        if any(angles):
            node["rotate"] = " ".join(number(math.degrees(angle)) for angle in angles)

    def _shaped(self, label: Label, pose: Pose) -> None:
        """Outlines if our fonts have the script. If not, the renderer sets each line, unbent."""
        letters = self._type(label.style)
        if not any(map(letters.missing, label.lines)):
            data = "".join(polyline(one.tolist(), closed=True) for one in label.contours(pose))
            self.node.put("g", role="img", aria_label=label.text).put(
                "path", d=data, fill=letters.fill
            )
            return
        turned = f"rotate({number(math.degrees(pose.angle))} {number(pose.x)} {number(pose.y)})"
        for row, line in enumerate(label.lines):
            text = letters.write(self.node, line, (pose.x, pose.y + label.baseline(row)))
            text.update({"text-anchor": "middle", "transform": turned})

    def _outline(self, label: Label, pose: Pose) -> None:
        style, scale = label.style, label.style.size / _EM
        group = self.node.put("g", fill=self._type(style).fill, role="img", aria_label=label.text)
        for character, x, y, angle in chain(*label.letters(pose)):
            if not character.isspace():
                cos, sin = scale * math.cos(angle), scale * math.sin(angle)
                matrix = f"matrix({cos:.4f} {sin:.4f} {-sin:.4f} {cos:.4f} {x:.2f} {y:.2f})"
                link = {"xlink:href": f"#{self._letter(style.face, character)}"}
                group.put("use", None, transform=matrix, **link)

    def _letter(self, face: Face, character: str) -> str:
        name = f"{face}-{ord(character)}"
        if name not in self.defined:
            self.defined.add(name)
            outline = Type(face, _EM).outline(character, (0, 0))
            self.picture.define(Node("path", id=name, d=outline or "M0 0"))
        return name


def path_data(shape: Shape, tolerance: float = TOLERANCE, places: int = 1) -> str:
    """Holes wind against their outlines, so that every renderer leaves them open."""
    simple = parts(shapely.orient_polygons(shape.simplify(tolerance, preserve_topology=False)))
    pieces = np.array(simple, object)
    rings = shapely.get_rings(pieces)
    unclosed = pieces[shapely.get_dimensions(pieces) < 2]
    return outlines(rings, places, "Z") + outlines(unclosed, places)


def outlines(strands: Shapes, places: int, ending: str = "") -> str:
    """Path data for some lines or rings. All their numbers are written in one step, for speed."""
    point = f"%.{places}f %.{places}f"
    counts = shapely.get_num_coordinates(strands).tolist()
    form = "".join([f"M{point}{f'L{point}' * (count - 1)}{ending}" for count in counts if count])
    return form % tuple(shapely.get_coordinates(strands).ravel().tolist())


def ruling(area: Shape, gap: float, degrees: float = 0) -> Shape:
    """Parallel lines across an area."""
    if area.is_empty:
        return area
    turn = np.exp(1j * math.radians(degrees))
    corners = shapely.get_coordinates(area.envelope) @ (1, 1j) / turn
    rows = np.arange(corners.imag.min() // gap, corners.imag.max() / gap) * gap + 0.01
    ends = (np.array([corners.real.min(), corners.real.max()]) + 1j * rows[:, None]) * turn
    return lines(np.stack([ends.real, ends.imag], axis=2)).intersection(area)


def stipple(brush: Brush, pen: str, area: Shape, gap: float) -> None:
    """Staggered dots: each row is one line, whose dashes have no length."""
    data = []
    for row in segments(ruling(area, gap * 0.87)):
        left, y, right, _ = row.bounds
        shift = round(y / (gap * 0.87)) % 2 * gap / 2
        if (start := math.ceil((left - shift) / gap) * gap + shift) < right - 0.1:
            data.append(f"M{start:.2f} {y:.1f}h{right - start:.1f}")
    brush.path(pen, "".join(data), dash=(0.01 / brush.weight, (gap - 0.01) / brush.weight))
