"""The treasure that a tier deserves†, in silver."""

import re

from generator.king.model.house import House

# A dungeon holds one SITE's worth of treasure for so many of its rooms.
ROOMS_TO_A_SITE = 5

_FIGURE = r"(?<![\d,])(\d{1,3}(?:,\d{3}){1,2}|\d{1,8})"
_SUM = re.compile(rf"{_FIGURE}\s(?:in )?silver|worth {_FIGURE}(?![\d,]*\d|\s(?:each|a|apiece)\b)")
_SENTENCE = re.compile(r"(?<=[.!?]) ")
_WORD = re.compile(r"[a-z]{3,}")
_COMMON = {"and", "for", "from", "full", "its", "silver", "that", "the", "with", "worth"}


def deserved(tier: int, house: House, rooms: int = 0) -> int:
    """What one SITE holds or, given its ``rooms``, a whole dungeon."""
    return house.treasure[tier - 1] * max(rooms, ROOMS_TO_A_SITE) // ROOMS_TO_A_SITE


def sums(text: str) -> list[int]:
    """Each sum of silver that a text gives in figures."""
    return [int("".join(found).replace(",", "")) for found in _SUM.findall(text)]


def stated_value(prize: str, site: str) -> int | None:
    """What the writing itself says that a prize is worth.

    That is a sum in the prize's own words, or else the last in a sentence of the SITE that shares
    one of them. A scene for which this would be wrong has a ``value`` in the library.
    """
    words = set(_WORD.findall(prize.lower())) - _COMMON
    about_it = (one for one in _SENTENCE.split(site) if words & set(_WORD.findall(one.lower())))
    return next((found[-1] for text in (prize, *about_it) if (found := sums(text))), None)
