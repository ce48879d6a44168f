"""Our fonts inside a PDF: text shown in them, and one subset of each for a whole document."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from hashlib import sha256
from itertools import repeat
from typing import Any, NamedTuple

import pikepdf
import uharfbuzz
from pikepdf import Dictionary, Name

from generator.core.data import bundled
from generator.drawing.lettering import FEATURES, has_right_to_left

_SYMBOLIC = 4
# As WeasyPrint or `embedded` names a subset: ABCDEF+Alegreya-Sans-Bold-Italic.
_OUR_SUBSET = re.compile(r"/[A-Z]{6}\+Alegreya-?(Sans)?-?(?:Regular|(Bold)?-?(Italic)?)")
_MAPPING = re.compile(rb"<([0-9a-f]{4})> <([0-9a-f]*)>")

Letters = defaultdict[str, dict[int, str]]
"""For each face, the glyphs that a document uses, and the letter that each stands for."""


class MissingLetterError(Exception):
    """Some text needs more than one glyph of our own for each of its letters."""


class ShapedText(NamedTuple):
    operator: str
    """Shows the line, kerned."""
    letters: dict[int, str]
    """The letter that each of its glyphs stands for."""
    ems: float
    """Its width."""


def share_fonts(
    document: pikepdf.Pdf, font_tables: Iterable[pikepdf.Object], letters: Letters
) -> dict[str, pikepdf.Object]:
    """Put one subset of each face in place of the many that came with a document's parts.

    Every subset keeps its glyphs' numbers, so no page's text needs to change. One that shows a
    box for a missing letter has an encoding of its own, and stays. The subsets, which are given
    back by face, also hold the ``letters``.
    """
    uses = []
    for table in font_tables:
        for name, font in sorted(table.items()):
            if (face := _our_face(font)) is not None:
                letters[face] = _letters_of(font) | letters[face]
                uses.append((table, name, face))
    shared = {face: embedded(document, face, used) for face, used in letters.items()}
    for table, name, face in uses:
        table[name] = shared[face]
    return shared


def _our_face(font: pikepdf.Object) -> str | None:
    found = _OUR_SUBSET.fullmatch(str(font.BaseFont))
    if not found or font.get("/Encoding") != Name("/Identity-H"):
        return None
    sans, bold, italic = found.groups("")
    return f"Alegreya{sans}-{bold + italic or 'Regular'}"


def _letters_of(font: pikepdf.Object) -> dict[int, str]:
    """The letter of each glyph in a subset."""
    _, _, mappings = font.ToUnicode.read_bytes().partition(b"endcodespacerange")
    return {
        int(glyph, 16): bytes.fromhex(text.decode()).decode("utf-16-be")
        for glyph, text in _MAPPING.findall(mappings)
    }


@cache
def _own_letters(face: str) -> dict[int, str]:
    """The first letter in Unicode for which the font gives each glyph, less control characters."""
    font = _font(face)
    codes = sorted((code for code in font.face.unicodes if code >= ord(" ")), reverse=True)
    return {font.get_nominal_glyph(code): chr(code) for code in codes}


@cache
def face_of(family: str, weight: str | None, slant: str | None) -> str:
    style = "Bold" * (weight == "bold") + "Italic" * (slant == "italic")
    return f"{family.replace(' ', '')}-{style or 'Regular'}"


@lru_cache(maxsize=4096)
def shaped(face: str, text: str, features: tuple[str, ...] = ()) -> ShapedText:
    """A line that reads from left to right, with the OpenType ``features`` besides our usual."""
    if has_right_to_left(text):
        raise MissingLetterError
    font, buffer = _font(face), uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer, FEATURES | dict.fromkeys(features, True))
    glyphs = [info.codepoint for info in buffer.glyph_infos]
    advances = [position.x_advance for position in buffer.glyph_positions or ()]
    if len(glyphs) != len(text) or 0 in glyphs or 0 in advances:
        raise MissingLetterError
    codes = "".join(map(_kerned, repeat(face), glyphs, advances))
    letters = dict(zip(glyphs, text, strict=True))
    return ShapedText(f"[<{codes}>] TJ", letters, sum(advances) / font.face.upem)


@cache
def _kerned(face: str, glyph: int, advance: int) -> str:
    """A glyph's code within a string, and the shift that gives it this advance in font units."""
    kern = _width(face, glyph) - round(1000 * advance / _font(face).face.upem)
    return f"{glyph:04x}" + f">{kern}<" * bool(kern)


@cache
def _font(face: str) -> Any:
    return uharfbuzz.Font(uharfbuzz.Face(bundled("fonts").joinpath(f"{face}.ttf").read_bytes()))


def _width(face: str, glyph: int) -> int:
    """In thousandths of an em, as PDF measures."""
    font = _font(face)
    return round(1000 * float(font.get_glyph_h_advance(glyph) / font.face.upem))


def embedded(document: pikepdf.Pdf, face: str, used: Mapping[int, str]) -> pikepdf.Object:
    """A subset that keeps its glyphs' numbers, with the map that lets its text be searched.

    A glyph that stands for several letters, as a space does, is mapped to its own.
    """
    own = _own_letters(face)
    used = {glyph: own.get(glyph, letter) for glyph, letter in used.items()}
    wanted, font = uharfbuzz.SubsetInput(), _font(face)
    wanted.glyph_set.update(set(used))
    wanted.flags = uharfbuzz.SubsetFlags.RETAIN_GIDS | uharfbuzz.SubsetFlags.NO_LAYOUT_CLOSURE
    wanted.flags |= uharfbuzz.SubsetFlags.NO_HINTING
    data = wanted.subset(font.face).blob.data
    tag = "".join(chr(ord("A") + byte % 26) for byte in sha256(data).digest()[:6])
    name, extents = Name(f"/{tag}+{face}"), font.get_font_extents("ltr")
    rise, drop = (1000 * edge // font.face.upem for edge in (extents.ascender, extents.descender))
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=name,
        Flags=_SYMBOLIC,
        FontBBox=[0, drop, 1000, rise],
        ItalicAngle=0,
        Ascent=rise,
        Descent=drop,
        CapHeight=rise,
        StemV=80,
        FontFile2=document.make_stream(
            zlib.compress(data), Filter=Name.FlateDecode, Length1=len(data)
        ),
    )
    glyphs = Dictionary(
        Type=Name.Font,
        Subtype=Name.CIDFontType2,
        BaseFont=name,
        CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
        CIDToGIDMap=Name.Identity,
        W=[part for glyph in sorted(used) for part in (glyph, [_width(face, glyph)])],
        FontDescriptor=document.make_indirect(descriptor),
    )
    described = Dictionary(
        Type=Name.Font,
        Subtype=Name.Type0,
        BaseFont=name,
        Encoding=Name("/Identity-H"),
        DescendantFonts=[document.make_indirect(glyphs)],
        ToUnicode=document.make_stream(_unicode_map(used).encode()),
    )
    return document.make_indirect(described)


def _unicode_map(used: Mapping[int, str]) -> str:
    pairs = "".join(
        f"1 beginbfchar <{glyph:04x}> <{used[glyph].encode('utf-16-be').hex()}> endbfchar\n"
        for glyph in sorted(used)
    )
    return (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
        f"1 begincodespacerange <0000> <ffff> endcodespacerange\n{pairs}"
        "endcmap CMapName currentdict /CMap defineresource pop end end"
    )
