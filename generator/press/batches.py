"""Prints a sheet for each player, of any game: as one PDF, as SVG, or as a folder of both."""

import gc
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from generator.core.words import slug
from generator.press.concatenation import concatenated
from generator.press.direct_svg import typeset_with_drawings
from generator.press.output import FOLDER, ending, page_as_svg
from generator.press.paper import PrintOptions, Progress, silent
from generator.press.pdf import joined
from generator.press.typeset import Copy, Proof, report
from generator.press.workers import Workers
from generator.storage.writing import ensure_writable, write, write_folder, write_series

Item = TypeVar("Item")
Result = TypeVar("Result")

ENDINGS = (".pdf", ".svg", FOLDER)
# Enough sheets to share the cost of embedding fonts, and few enough to keep a worker small.
CHUNK, LIGHT_CHUNK = 12, 50
LONGEST_STEM = 48
RESERVED_BY_WINDOWS = {"con", "prn", "aux", "nul"} | {
    f"{port}{digit}" for port in ("com", "lpt") for digit in range(10)
}


@dataclass(frozen=True)
class Batch(Generic[Item]):
    """Sheets to print. Each starts a new page, inside ``<section class="sheet">``."""

    title: str
    sheets: Sequence[tuple[str, Item]]
    """A player's name, for the bookmark or the file, and what their sheet is made from."""
    compose: Callable[[Item, PrintOptions], str]
    """One sheet's HTML. It runs in a worker, so it is a module's function or a partial of one."""
    css: str
    options: PrintOptions
    finish: Callable[[bytes], bytes] = bytes
    """A last step for each whole PDF, such as adding form fields."""
    light: bool = False
    """Whether a sheet is nearly all direct drawing, so that a worker can take more at once."""

    def copy(self) -> Copy:
        """All the sheets as one document."""
        sections = (
            f'<section class="sheet" id="sheet-{number}" style="break-before: page">'
            f"{self.compose(item, self.options)}</section>"
            for number, (_, item) in enumerate(self.sheets)
        )
        html = f'<!DOCTYPE html><html lang="en"><body>{"".join(sections)}</body></html>'
        return Copy(html, self.css)


class _Loose(NamedTuple):
    """One sheet, as files of its own."""

    proof: Proof
    svgs: list[bytes]


def print_batch(batch: Batch[Item], path: Path, progress: Progress = silent) -> list[Path]:
    """Write what the path asks for. A ``.svg`` holds one page: the rest are numbered."""
    kind = ending(path, ENDINGS)
    ensure_writable(path)
    with Workers(batch.options.jobs if len(batch.sheets) > 1 else 1) as workers:
        if kind == ".pdf":
            size = LIGHT_CHUNK if batch.light else CHUNK
            write(path, _bound(batch, _each(workers, _typeset, batch, size, progress)))
            return [path]
        loose = _each(workers, _loosen, batch, 1, progress)
        if kind == FOLDER:
            stems = file_stems(name for name, _ in batch.sheets)
            return write_folder(path, _by_player(stems, loose))
        return write_series(path, _pages(loose))


def file_stems(names: Iterable[str]) -> Iterator[str]:
    """A name for each player's files that is safe and distinct on any file system."""
    taken = Counter(RESERVED_BY_WINDOWS)
    for name in names:
        stem = slug(name)[:LONGEST_STEM].rstrip("-") or "player"
        taken[stem] += 1
        yield stem if taken[stem] == 1 else f"{stem}_{taken[stem]}"


def _each(
    workers: Workers,
    work: Callable[[Batch[Item]], Result],
    batch: Batch[Item],
    size: int,
    progress: Progress,
) -> Iterator[Result]:
    """The work's result for each run of so many sheets."""
    total = len(batch.sheets)
    starts = range(0, total, size)
    chunks = (replace(batch, sheets=batch.sheets[start : start + size]) for start in starts)
    progress("Printing sheets", 0, total)
    for start, result in zip(starts, workers.map(work, chunks), strict=True):
        progress("Printing sheets", min(start + size, total), total)
        yield result


def _typeset(batch: Batch[Item]) -> Proof:
    # A layout is full of cycles. Left to itself, the collector would keep several in memory.
    gc.collect()
    return typeset_with_drawings(batch.copy())


def _loosen(batch: Batch[Item]) -> _Loose:
    proof = _typeset(batch)
    pdf = batch.finish(joined([proof.pdf], f"{batch.title}: {batch.sheets[0][0]}"))
    svgs = [page_as_svg(pdf, page) for page in range(len(proof.pages))]
    return _Loose(proof._replace(pdf=pdf), svgs)


def _bound(batch: Batch[Item], proofs: Iterable[Proof]) -> bytes:
    """One PDF, with a bookmark at each sheet."""
    names = (name for name, _ in batch.sheets)
    bookmarks: list[tuple[str, int]] = []

    def pdfs() -> Iterator[bytes]:
        pages = 0
        for proof in map(report, proofs):
            bookmarks.extend((next(names), pages + page) for page in _first_pages(proof))
            pages += len(proof.pages)
            yield proof.pdf

    return batch.finish(concatenated(pdfs(), batch.title, bookmarks))


def _first_pages(proof: Proof) -> Iterable[int]:
    firsts: dict[str, int] = {}
    for number, page in enumerate(proof.pages):
        for anchor in page.anchors:
            if anchor.startswith("sheet-"):
                firsts.setdefault(anchor, number)
    return firsts.values()


def _by_player(stems: Iterable[str], sheets: Iterable[_Loose]) -> Iterator[tuple[str, bytes]]:
    for stem, sheet in zip(stems, sheets, strict=True):
        yield f"{stem}.pdf", report(sheet.proof).pdf
        for page, svg in enumerate(sheet.svgs, 1):
            yield f"{stem}.svg" if page == 1 else f"{stem}.{page}.svg", svg


def _pages(sheets: Iterable[_Loose]) -> Iterator[bytes]:
    for sheet in sheets:
        report(sheet.proof)
        yield from sheet.svgs
