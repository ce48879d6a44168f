"""Gathers a plan's shapes by pen, so that the whole drawing is a dozen paths."""

from collections import defaultdict
from typing import Any

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.core.data import packaged
from generator.core.grid import Point
from generator.drawing.svg import Node
from generator.king.maps.brush import outlines

STYLE = packaged(__package__, "style.toml")
THINNEST = 0.25
"""In points: the finest line that a laser printer keeps."""


class PlanInk:
    """Shapes are in squares. The pens of style.toml paint in the order written there."""

    def __init__(self) -> None:
        self._shapes: dict[str, list[BaseGeometry]] = defaultdict(list)

    def add(self, pen: str, *shapes: BaseGeometry) -> None:
        self._shapes[pen] += shapes

    def paint(self, parent: Node, origin: Point, scale: float, mono: bool) -> None:
        """``scale`` is points to the square. The paths suit `press.direct_paths`."""
        for name, pen in STYLE["pens"].items():
            pen = pen | pen.get("mono", {}) if mono else pen
            if data := pen.get("shown", True) and _path(self._shapes[name], origin, scale):
                parent.put("path", d=data, fill=pen.get("fill", "none"), **_stroke(pen, scale))


def _stroke(pen: dict[str, Any], scale: float) -> dict[str, Any]:
    if "stroke" not in pen:
        return {}
    dashes = " ".join(f"{length * scale:.2f}" for length in pen.get("dashes", ()))
    return {
        "stroke": pen["stroke"],
        "stroke_width": max(THINNEST, pen["width"] * scale),
        "stroke_dasharray": dashes or None,
        "stroke_linecap": "round",
        "stroke_linejoin": "round",
    }


def _path(shapes: list[BaseGeometry], origin: Point, scale: float) -> str:
    """Holes wind against their outlines, so no fill rule is needed."""
    parts = shapely.get_parts(shapely.get_parts(np.array(shapes, dtype=object)))
    rings = shapely.get_rings(shapely.orient_polygons(parts))
    lines = parts[np.isin(shapely.get_type_id(parts), (1, 2))]
    strands = np.concatenate([rings, lines])
    return outlines(shapely.transform(strands, lambda points: points * scale + origin), 2)
