"""Puts the GM's own words in place of any passage, which is named by its keys in the file."""

from collections.abc import Sequence

from generator.core.data import Model
from generator.core.errors import HexbookError
from generator.king.model.campaign import Campaign
from generator.king.model.fields import NOT_PROSE
from generator.king.model.hexes import Entry
from generator.king.model.names import find_hex
from generator.king.play.edit import Edit, operation, typed_text
from generator.king.play.mentions import value_at
from generator.storage.problems import place

ENTRY_LINES = ("line", "summary", "open", "hidden", "site", "hook")
"""What any hex can be given, though it has no entry yet."""


@operation
def rewrite(edit: Edit, keys: Sequence[str | int], text: str) -> None:
    """Write over the passage at some keys, as ``("hexes", "12,7", "entry", "open")``.

    It is then the GM's own, so `reroll` spares it. Empty text removes a line that may be absent.
    """
    words = typed_text(text) or None
    passage(edit.campaign, keys)
    holder, last = value_at(edit.campaign, keys[:-1]), keys[-1]
    if _is_entry_line(keys):
        cell = edit.campaign.hexes[find_hex(edit.campaign, str(keys[1]))]
        holder = cell.entry = cell.entry or (Entry() if words else None)
    if isinstance(holder, Model) and (words or _may_be_absent(holder, str(last))):
        setattr(holder, str(last), words)
    elif isinstance(holder, list | dict) and words:
        holder[last] = words  # type: ignore[index]
    elif holder is not None:
        raise HexbookError(f"{place(keys)} cannot be empty.")


def passage(campaign: Campaign, keys: Sequence[str | int]) -> str:
    """The stored text at some keys, which is empty for a line that is absent."""
    if _is_entry_line(keys):
        entry = campaign.hexes[find_hex(campaign, str(keys[1]))].entry
        return getattr(entry, str(keys[-1]), None) or ""
    text = value_at(campaign, keys)
    if type(text) is not str or keys[-1] in NOT_PROSE:
        raise HexbookError(f"There is no passage at {place(keys)}.")
    return text


def _is_entry_line(keys: Sequence[str | int]) -> bool:
    return len(keys) == 4 and (keys[0], keys[2]) == ("hexes", "entry") and keys[3] in ENTRY_LINES


def _may_be_absent(holder: Model, key: str) -> bool:
    return type(holder).model_fields[key].default is None
