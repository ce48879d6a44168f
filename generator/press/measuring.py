"""Has blocks and figures typeset by the workers, unless they are in the cache."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

from generator.press import cache
from generator.press.blocks import Figure
from generator.press.paper import Progress
from generator.press.slugs import DrawnFigure, Galley, SetBlock, Slug, set_blocks, set_figure
from generator.press.typeset import warn
from generator.press.workers import Workers

T = TypeVar("T")
# Characters of HTML in a job: enough to hide a document's start, and few enough to share out.
BATCH = 60_000


class Measurer:
    def __init__(self, css: str, height: float, workers: Workers, progress: Progress) -> None:
        self._css, self._height = css, height
        self._workers, self._progress = workers, progress
        self._style = cache.fingerprint(css, str(height))
        self._kept = cache.recall_blocks()
        self._blocks: dict[tuple[str, float], SetBlock] = {}
        self._ordered: dict[tuple[str, float], tuple[Future[list[SetBlock]], int]] = {}
        self._figures: dict[str, Future[SetBlock]] = {}
        self._jobs: set[Future[Any]] = set()
        self._finished: set[Future[Any]] = set()
        self._warned: set[str] = set()

    def order(self, blocks: Iterable[tuple[str, float]]) -> None:
        """Start typesetting some HTML, each piece at its own width."""
        by_width: dict[float, list[str]] = defaultdict(list)
        for html, width in dict.fromkeys(blocks):
            if (html, width) in self._blocks or (html, width) in self._ordered:
                continue
            if packed := self._kept.get(self._key(html, width)):
                self._blocks[html, width] = SetBlock.unpacked(packed)
            else:
                by_width[width].append(html)
        for width, pieces in by_width.items():
            for batch in _batches(pieces):
                job = self._workers.submit(
                    set_blocks, Galley(batch, self._css, width, self._height)
                )
                self._jobs.add(job)
                self._ordered |= {(html, width): (job, at) for at, html in enumerate(batch)}

    def slugs(self, html: str, width: float) -> list[Slug]:
        """A block that was ordered: one slug, or several if it is longer than a column."""
        if (html, width) not in self._blocks:
            job, index = self._ordered[html, width]
            self._blocks[html, width] = self._result(job)[index]
        self._warn(self._blocks[html, width].warnings)
        return self._blocks[html, width].slugs

    def order_figure(self, figure: Figure, width: float, height: float) -> "partial[Slug]":
        """Draw a figure and start typesetting it. Call the result for its slug."""
        size, source = f"{width} {height}", figure.key_at(width, height)
        key = cache.fingerprint(source, size, self._css) if source else ""
        if not (key and self._recall(key)):
            art = figure.draw(width, height)
            key = key or cache.fingerprint(repr(art), size, self._css)
            if not self._recall(key):
                drawn = DrawnFigure(art, self._css, width, height)
                self._figures[key] = self._workers.submit(set_figure, drawn)
                self._jobs.add(self._figures[key])
        return partial(self._figure, key)

    def keep(self) -> None:
        """Put the blocks in the cache, if any is new."""
        if self._ordered:
            cache.remember_blocks({self._key(*x): one.packed() for x, one in self._blocks.items()})
        cache.prune()

    def _key(self, html: str, width: float) -> str:
        return cache.fingerprint(self._style, str(width), html)

    def _figure(self, key: str) -> Slug:
        job = self._figures[key]
        is_new = job in self._jobs and job not in self._finished
        figure = self._result(job) if is_new else job.result()
        if is_new:
            cache.remember(key, figure.packed())
        self._warn(figure.warnings)
        return figure.slugs[0]

    def _recall(self, key: str) -> bool:
        if key not in self._figures and (packed := cache.recall(key)):
            self._figures[key] = Future()
            self._figures[key].set_result(SetBlock.unpacked(packed))
        return key in self._figures

    def _result(self, job: Future[T]) -> T:
        result = job.result()
        if job not in self._finished:
            self._finished.add(job)
            self._progress("Typesetting", len(self._finished), len(self._jobs))
        return result

    def _warn(self, warnings: Iterable[str]) -> None:
        warn(one for one in warnings if one not in self._warned)
        self._warned.update(warnings)


def _batches(pieces: list[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for html in pieces:
        batch.append(html)
        size += len(html)
        if size >= BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
