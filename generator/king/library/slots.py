"""The slots that library text may hold, such as ``{town}`` and ``{ruin.prize}``.

A slot is looked up in a table and filled once. Nothing is evaluated and no filling is read
again for slots, so a GM's text can neither run code nor loop.
"""

import re
from collections.abc import Mapping

from generator.core.errors import did_you_mean

SLOT = re.compile(r"\{([a-z0-9]+)(?:\.([a-z]+))?\}")

Slots = Mapping[str, tuple[str, ...]]
"""Each slot, with the parts that may follow its dot."""

PLACE_PARTS = ("name", "direction", "distance", "prize", "ruler", "cheap", "dear")
_FACTION = ("head", "leader", "deputy", "seat")

PEOPLE = tuple(sex + number for sex in ("woman", "man") for number in ("", "2", "3", "4"))
ANYONE = ["{woman}", "{man}"]
PLACES = ("town", "market", "port", "ruin", "wild", "lair", "stronghold", "exit")
FACTIONS = ("government", "sect", "merchant", "guild", "menace", "first", "second", "court")
EVERYDAY = ("grain", "drink", "herd", "pack", "fruit", "timber", "walls", "roof", "cloth")
SLOTS: Slots = {
    **dict.fromkeys((*PEOPLE, *EVERYDAY), ()),
    **dict.fromkeys(("here", "rank", "word", "region", "river", "way"), ()),
    **dict.fromkeys(("beasts", "goods", "faith", "cargo", "fall", "relic", "kind"), ()),
    **dict.fromkeys(PLACES, PLACE_PARTS[:4]),
    **dict.fromkeys(("town", "market", "port"), PLACE_PARTS),
    **dict.fromkeys(FACTIONS, _FACTION),
    "menace": (*_FACTION, "servants"),
    "court": (*_FACTION, "second", "want"),
    "founders": ("works", "mark"),
    "due": ("back",),
}


def known_slots(text: str, slots: Slots = SLOTS) -> str:
    """The text, if every brace in it belongs to a real slot."""
    if "{" not in text and "}" not in text:
        return text
    found = SLOT.findall(text)
    for root, part in found:
        if root not in slots or (part and part not in slots[root]):
            hint = did_you_mean(part, slots[root]) if root in slots else did_you_mean(root, slots)
            raise ValueError(f"{{{root}{part and '.'}{part}}} is not a slot.{hint}")
    if not len(found) == text.count("{") == text.count("}"):
        raise ValueError("a brace here is not part of a slot such as {town} or {ruin.prize}.")
    return text
