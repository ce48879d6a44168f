"""Tells a file's format from its content, and hands it to the reader for that format."""

import gzip
import io
import json
import re
import zlib

from generator.core.errors import HexbookError
from generator.king.exchange.chart import Chart, ImportOptions, Numbering
from generator.king.exchange.glossary import Glossary
from generator.king.exchange.readers import hex_key, key_header, markdown
from generator.king.exchange.readers.azgaar import read_azgaar
from generator.king.exchange.readers.hex_kit import read_hex_kit
from generator.king.exchange.readers.text_mapper import read_text_mapper
from generator.king.exchange.readers.worldographer import read_worldographer
from generator.storage.reading import MEGABYTE
from generator.storage.spreadsheet import decoded, encoding_was_assumed

MOST_BYTES = 20 * MEGABYTE
# Azgaar's export takes most of a kilobyte for each cell, and the program makes 10,000 or more.
MOST_JSON_BYTES = 80 * MEGABYTE
GZIP = b"\x1f\x8b"
EXPECTED = (
    "Hexbook reads a hex key (CSV or a Markdown table), Text Mapper text, Worldographer's .wxx, "
    "Hex Kit's .map, and Azgaar's Full JSON."
)
OTHER_FILES = {
    b"PK\x03\x04": "a workbook or a zip, and not plain text. Save its sheet as CSV (UTF-8)",
    b"\xd0\xcf\x11\xe0": "a workbook, and not plain text. Save its sheet as CSV (UTF-8)",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
}
ONE_BYTE_A_LETTER = (
    "The file is not Unicode, and was read as Western European. If a name has come out wrong, "
    "save it as UTF-8 and import it again."
)
_AZGAAR_SAVE = re.compile(rb"[\d.]{1,12}\|File can be loaded in azgaar")


def read_chart(content: bytes, source: str, glossary: Glossary, options: ImportOptions) -> Chart:
    """The map in a file. ``source`` is the file's name, whose ending settles a doubt."""
    chart = Chart(source, Numbering(row_first=options.numbering == "row-first"))
    content, ending = _unpacked(content, source), source.rpartition(".")[2].lower()
    _refuse_other_files(content, source)
    opening = _opening(content)
    if opening == b"{":
        _read_json(chart, content, options)
    elif ending == "wxx" or (opening == b"<" and b"<tiles" in content.replace(b"\0", b"")):
        read_worldographer(chart, content)
    else:
        _read_text(chart, content, ending, glossary)
    if not chart.tiles:
        raise HexbookError(f"{source} has no hexes. {EXPECTED}")
    if options.lower and chart.numbering:
        chart.odd_columns_lower = options.lower == "odd"
    return chart


def _opening(content: bytes) -> bytes:
    """The first character that is no space or byte-order mark, in UTF-8 or UTF-16."""
    return content[:1000].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1]


def _unpacked(content: bytes, source: str) -> bytes:
    if packed := content.startswith(GZIP):
        try:
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MOST_JSON_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise HexbookError(
                f"{source} cannot be unpacked: it is damaged or cut short."
            ) from None
    limit = MOST_JSON_BYTES if _opening(content) == b"{" else MOST_BYTES
    if len(content) > limit:
        when = " when unpacked" if packed else ""
        raise HexbookError(f"{source} is larger than the limit of {limit // MEGABYTE} MB{when}.")
    return content


def _refuse_other_files(content: bytes, source: str) -> None:
    if _AZGAAR_SAVE.match(content):
        raise HexbookError(
            f"{source} is Azgaar's own save file. Open it there, and export it as Full JSON."
        )
    for signature, what in OTHER_FILES.items():
        if content.startswith(signature):
            raise HexbookError(f"{source} is {what}. {EXPECTED}")


def _read_json(chart: Chart, content: bytes, options: ImportOptions) -> None:
    try:
        document = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise HexbookError(f"{chart.source} is not valid JSON, or is cut short: {error}.") from None
    if {"layers", "infoLayer"} & document.keys() and "tilesets" not in document:
        read_hex_kit(chart, document)
    elif "pack" in document or {"info", "cells"} <= document.keys():
        read_azgaar(chart, document, options.size)
    else:
        raise HexbookError(f"{chart.source} is JSON of some other kind. {EXPECTED}")


def _read_text(chart: Chart, content: bytes, ending: str, glossary: Glossary) -> None:
    text = decoded(content, chart.source)
    if encoding_was_assumed(content, text):
        chart.remarks.say(ONE_BYTE_A_LETTER)
    if tables := markdown.key_tables(text, chart.source):
        read_text_mapper(chart, markdown.text_mapper_blocks(text), glossary)
        hex_key.read_tables(chart, tables, glossary)
    elif ending in ("csv", "tsv") or key_header.opens_as_key(text):
        hex_key.read_csv(chart, text, glossary)
    else:
        read_text_mapper(chart, text, glossary)
