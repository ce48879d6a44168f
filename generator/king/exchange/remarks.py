"""An import's report. A *remark* is one thing that was read, guessed, added or left out."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from generator.core.grid import Hex
from generator.core.words import counted, listed

EXAMPLES = 4
LONGEST_QUOTE = 60


class Remark(NamedTuple):
    kind: Literal["reading", "left out", "hexes", "advice"]
    statement: str
    """A sentence, or the opening of one that ``hexes`` ends."""
    hexes: tuple[Hex, ...] = ()
    options: tuple[tuple[str, str], ...] = ()
    """For advice: the options to import again with, each by its name and value."""

    def __str__(self) -> str:
        if not self.hexes:
            return self.statement
        places = [f"({place})" for place in self.hexes]
        return f"{self.statement}: {counted(len(places), 'hex', 'hexes')}, {some(places)}."


class Remarks:
    """Gathers remarks, and gives each once: general ones first, and advice last."""

    def __init__(self) -> None:
        self._said: dict[str, None] = {}
        self._advice: dict[Remark, None] = {}
        self._left_out: Counter[str] = Counter()
        self._places: dict[str, dict[Hex, None]] = defaultdict(dict)

    def say(self, sentence: str) -> None:
        self._said[sentence] = None

    def advise(self, sentence: str, **options: str) -> None:
        self._advice[Remark("advice", sentence, options=tuple(options.items()))] = None

    def leave_out(self, things: str, count: int = 1) -> None:
        self._left_out[things] += count

    def about(self, place: Hex, statement: str) -> None:
        self._places[statement][place] = None

    def move(self, across: int, down: int) -> None:
        """Follow a map whose hexes are renumbered."""
        for statement, hexes in self._places.items():
            self._places[statement] = {Hex(col + across, row + down): None for col, row in hexes}

    def __iter__(self) -> Iterator[Remark]:
        yield from (Remark("reading", sentence) for sentence in self._said)
        for things, count in (+self._left_out).items():
            yield Remark("left out", f"Left out: {things} ({count:,}).")
        for statement, hexes in self._places.items():
            yield Remark("hexes", statement, tuple(hexes))
        yield from self._advice


def some(items: list[str]) -> str:
    """The first few of a list, and how many more there are."""
    more = [f"{len(items) - EXAMPLES:,} more"] if len(items) > EXAMPLES else []
    return listed([*items[:EXAMPLES], *more])


def quoted(text: str) -> str:
    """A piece of a user's file, fit for one line."""
    words = "".join(letter if letter.isprintable() else " " for letter in text[:LONGEST_QUOTE])
    return f'"{words}…"' if len(text) > LONGEST_QUOTE else f'"{words}"'
