"""Makes names in a region's style, each one new to the book."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from random import Random

from generator.core.data import packaged
from generator.core.errors import HexbookError
from generator.core.grid import Hex
from generator.core.words import slug
from generator.king.library.schema import Style
from generator.king.model.campaign import Campaign
from generator.king.model.names import HISTORY, SECTIONS, everything_named, plain


class Namer:
    """A style's parts recur, so a country sounds like one, but the least used come first."""

    def __init__(self, campaign: Campaign, styles: list[Style]) -> None:
        self._styles = styles
        names = [campaign.name, *(thing.name for thing in everything_named(campaign))]
        names += (wish.name for _, wish in campaign.premise.wishes() if wish.name)
        self._taken = {plain(name) for name in names}
        self._uses = Counter(word for name in names for word in name.split())
        self._ids = {*HISTORY, *(key for part in SECTIONS for key in getattr(campaign, part))}

    def word(self, style: Style, rng: Random) -> str:
        """One word, such as a village might be called."""
        return self._joined(style, rng, lambda style: (style.starts, "", style.ends))

    def person(self, style: Style, woman: bool, rng: Random, relative: str = "") -> str:
        """A full name, with the family name of a ``relative`` if that is one of the style's."""

        def parts(style: Style) -> tuple[list[str], str, list[str]]:
            shared = [family for family in style.families if relative.endswith(f" {family}")]
            return style.women if woman else style.men, " ", shared or style.families

        return self._joined(style, rng, parts)

    def river(self, style: Style, rng: Random) -> str:
        free = [name for name in style.rivers if self._is_free(name) and not self._uses[name]]
        return f"the {self.claim(rng.choice(free)) if free else self.word(style, rng)}"

    def from_patterns(self, patterns: Iterable[str], style: Style, rng: Random) -> str:
        """One of some names such as ``the Cold Pans`` and ``{word} Saltings``."""
        patterns = list(patterns)
        free = [one for one in patterns if "{word}" in one or plain(one) not in self._taken]
        pattern = rng.choice(free) if free else f"{rng.choice(patterns)} of {{word}}"
        word = self.word(style, rng) if "{word}" in pattern else ""
        return self.claim(pattern.replace("{word}", word))

    def claim(self, name: str) -> str:
        self._taken.add(plain(name))
        return name

    def new_id(self, name: str) -> str:
        """An id that resembles a name, and that nothing else has."""
        stem = slug(plain(name))[:40] or "unnamed"
        key, number = f"no-{stem}" if Hex.match(stem) else stem, 1
        while key in self._ids:
            number += 1
            key = f"{stem}-{number}"
        self._ids.add(key)
        return key

    def _joined(
        self, style: Style, rng: Random, parts: Callable[[Style], tuple[list[str], str, list[str]]]
    ) -> str:
        for first, joint, last in self._pairs([style, *self._styles], rng, parts):
            name = first + joint + last
            if self._is_free(name) and not (self._uses[name] or first.lower() == last.lower()):
                self._uses.update([first, last])
                return self.claim(name)
        raise HexbookError("The library's naming styles have no new names left for this map.")

    def _pairs(
        self,
        styles: list[Style],
        rng: Random,
        parts: Callable[[Style], tuple[list[str], str, list[str]]],
    ) -> Iterator[tuple[str, str, str]]:
        """Every pairing, a style at a time: a huge map borrows once its own style is spent."""
        for firsts, joint, lasts in map(parts, styles):
            by_use = self._least_used(lasts, rng)
            for first in self._least_used(firsts, rng):
                yield from ((first, joint, last) for last in by_use)

    def _least_used(self, parts: list[str], rng: Random) -> list[str]:
        return sorted(parts, key=lambda part: self._uses[part] + rng.random())

    def _is_free(self, name: str) -> bool:
        return plain(name) not in self._taken and is_sayable(name)


def is_sayable(name: str) -> bool:
    """Whether a name is decent, and has no tripled letter or pile of consonants."""
    return not _unsayable().search(name.lower())


@cache
def _unsayable() -> re.Pattern[str]:
    runs = packaged(__package__, "unsayable.toml")["runs"]
    return re.compile("|".join([*runs, r"(.)\1\1", "[bcdfgjklmnpqrstvxz]{5}"]))
