"""The campaign file: one TOML document that a GM can read and edit."""

import os
from functools import lru_cache
from itertools import chain, count
from pathlib import Path
from typing import Any

from generator.core.errors import HexbookError, ProblemsError
from generator.core.grid import Hex
from generator.king.model.campaign import Campaign
from generator.king.model.integrity import broken_links
from generator.king.model.migrations import MIGRATIONS
from generator.storage.atomic import replace
from generator.storage.documents import FileKind, create
from generator.storage.formats import Format
from generator.storage.problems import checked, place
from generator.storage.reading import parse_toml, read_bytes
from generator.storage.toml_layout import to_toml

FORMAT = Format("campaign", MIGRATIONS)
INLINE = (
    "cast",
    "came_with",
    "numbers",
    "effect",
    "rumor",
    "talk",
    "custom",
    "stronghold",
    "people.*",
)
HEADER = """\
# A Hexbook campaign. Change any fact or sentence here and print again: zones, dice and DCs follow.
# In prose, [[12,7]] prints a place's name and hex, and [[an-id]] prints the name of anything else.
# Leave each `source` as it is: it tells Hexbook which words are yours.

"""


def load(path: Path) -> Campaign:
    """Read a campaign file, or raise an error that lists what is wrong with it."""
    return CAMPAIGN.load(path)


def loads(text: str, name: str = "The campaign") -> Campaign:
    return CAMPAIGN.loads(text, name)


def _checked(data: dict[str, Any], name: str) -> Campaign:
    campaign = checked(Campaign, data, name)
    if problems := [problem.told() for problem in broken_links(campaign)]:
        raise ProblemsError(f"{name} has mistakes", problems)
    campaign.hexes = dict(sorted(campaign.hexes.items()))
    return campaign


def unchecked(text: str, name: str) -> dict[str, Any]:
    """The data in a campaign file that is whole and of a format that this release reads."""
    return FORMAT.unframed(parsed(text, name), name)


def parsed(text: str, name: str) -> dict[str, Any]:
    """The data in some TOML text, with every key in its tidy form."""
    return tidied(parse_toml(text, name), name)


def save(campaign: Campaign, path: Path) -> None:
    """Write a whole campaign file, atomically. One that it replaces is kept for `undo`."""
    create(CAMPAIGN, campaign, path)


def save_beside(campaign: Campaign, printed: Path) -> Path:
    """Save a new world under the name of what was printed from it, and over no other world."""
    text = dumps(campaign)
    numbers = chain([""], (f"-{number}" for number in count(2)))
    paths = (printed.with_name(f"{printed.stem}{number}.toml") for number in numbers)
    path = next(one for one in paths if not os.path.lexists(one) or _holds(one, text))
    replace(path, text.encode())
    return path


def _holds(path: Path, text: str) -> bool:
    return path.is_file() and read_bytes(path) == text.encode()


def dumps(campaign: Campaign) -> str:
    return HEADER + to_toml(FORMAT.framed(as_data(campaign)), INLINE)


def as_data(campaign: Campaign) -> dict[str, Any]:
    """The campaign as it is written down: defaults left out, and bookkeeping last."""
    data: dict[str, Any] = campaign.model_dump(mode="json", exclude_defaults=True)
    for table in _tables(data):
        if "source" in table:
            table["source"] = table.pop("source")
    return data


@lru_cache(maxsize=32_768)
def tidy_key(key: str) -> str:
    """A key as Hexbook reads it, whatever its case and spacing, and however a hex is typed."""
    return str(Hex.match(key) or key.strip().lower())


def tidied(data: dict[str, Any], name: str) -> dict[str, Any]:
    """Data with every key in its tidy form. A table that is spelt in two ways is one table."""
    keys = set[str]().union(*_tables(data))
    return data if all(tidy_key(key) == key for key in keys) else _respelt(data, name, ())


def _tables(data: dict[str, Any]) -> list[dict[str, Any]]:
    """Every table in some data, however deep."""
    holders: list[Any] = [data]
    for holder in holders:
        for item in holder.values() if type(holder) is dict else holder:
            if type(item) is dict or type(item) is list:
                holders.append(item)
    return [holder for holder in holders if type(holder) is dict]


def _respelt(value: Any, name: str, path: tuple[str, ...]) -> Any:
    if isinstance(value, list):
        return [_respelt(item, name, path) for item in value]
    if not isinstance(value, dict):
        return value
    tidy: dict[str, Any] = {}
    for typed, item in value.items():
        key = tidy_key(typed)
        _put(tidy, key, _respelt(item, name, (*path, key)), name, path)
    return tidy


def _put(table: dict[str, Any], key: str, item: Any, name: str, path: tuple[str, ...]) -> None:
    if key not in table:
        table[key] = item
    elif isinstance(table[key], dict) and isinstance(item, dict):
        for inner, value in item.items():
            _put(table[key], inner, value, name, (*path, key))
    else:
        raise HexbookError(f"{name} gives {place((*path, key))} twice, spelt in two ways.")


CAMPAIGN = FileKind(FORMAT, parsed, _checked, as_data, dumps, tidy_key, INLINE)
