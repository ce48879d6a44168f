"""Which passages speak of what, so that a change can report those that it leaves stale."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import reduce
from itertools import accumulate
from typing import Any, NamedTuple

from generator.core.data import Model
from generator.core.grid import Hex
from generator.king.model.campaign import Campaign
from generator.king.model.chronicle import Happening
from generator.king.model.fields import NOT_PROSE, Written, prose
from generator.king.model.hexes import Cell, Entry, Rumor
from generator.king.model.references import refer, references
from generator.storage.problems import Keys

_UNPRINTED = NOT_PROSE | {"seed", "house", "spent", "revealed", "people"}
# These tell of the past, and so never go stale.
RECORDS = ("chronicle", "journal", "notes", "upheavals")


class Text(NamedTuple):
    """One piece of prose, and where it is."""

    keys: Keys
    text: str
    passage: Written | None


def texts(value: object, keys: Keys = (), passage: Written | None = None) -> Iterator[Text]:
    """All the prose inside a part of a campaign."""
    passage = value if isinstance(value, Written) else passage
    holder: Any = vars(value) if isinstance(value, Model) else value
    for key, item in holder.items() if isinstance(holder, dict) else enumerate(holder):
        if item and not (key in _UNPRINTED and isinstance(value, Model)):
            inner = (*keys, key if type(key) is int else str(key))
            if type(item) is str:
                yield Text(inner, item, passage)
            elif isinstance(item, Model | list | dict) or type(item) is tuple:
                yield from texts(item, inner, passage)


def cited(value: object) -> set[str]:
    """The ids and hexes that a part of a campaign refers to."""
    return {found.id for text in prose(value) for found in references(text)}


def context_of(campaign: Campaign, happening: Happening) -> list[str]:
    """References to its plot or faction, and to its place, as far as its words leave them out."""
    said = cited([happening.text, happening.outcome])
    own = happening.about in campaign.plots or happening.about in campaign.factions
    named = any(refer(happening.about, form) in happening.text for form in ("", "name"))
    about = happening.about if own and not named else None
    place = str(happening.at) if happening.at else None
    return [refer(key) for key in (about, None if place in said else place) if key]


def citing(campaign: Campaign, ids: Collection[str], forms: Collection[str] = ()) -> list[Keys]:
    """Where the prose refers to any of some ids: in any way, or only in one of some ``forms``."""
    return [
        one.keys
        for one in (texts(campaign) if ids else ())
        if one.keys[0] not in RECORDS
        if any(to.id in ids and (not forms or to.form in forms) for to in references(one.text))
    ]


def spelling_out(campaign: Campaign, name: str) -> Iterator[Keys]:
    """Where the GM's prose has a name in plain letters, which will not follow a change."""
    word = re.compile(rf"(?<![\w\[-]){re.escape(name)}(?![\w-])")
    for one in texts(campaign):
        if word.search(one.text) and (one.passage is None or one.passage.rewritten):
            yield one.keys


def theirs_only(campaign: Campaign, found: Collection[Keys]) -> list[Keys]:
    """Of some places in a campaign, those that hold prose which is locked or the GM's own."""
    wanted, kept = set(found), set()
    for one in texts(campaign) if wanted else ():
        hits = wanted.intersection(one.keys[:end] for end in range(1, len(one.keys) + 1))
        if hits and _is_theirs(campaign, one):
            kept |= hits
    return [keys for keys in found if keys in kept]


def _is_theirs(campaign: Campaign, text: Text) -> bool:
    cell = campaign.hexes[Hex.parse(str(text.keys[1]))] if text.keys[0] == "hexes" else None
    region = campaign.regions.get(cell.region or "") if cell else None
    if (cell and cell.locked) or (region and region.locked):
        return True
    if text.passage:
        return text.passage.locked or text.passage.rewritten
    return not (cell and text.keys[-1] in cell.generated_parts())


def repeating(campaign: Campaign, talk: Rumor | None) -> Iterator[tuple[Hex, Entry]]:
    """The entries whose rumor is what some other place has said of it."""
    for place, cell in campaign.hexes.items():
        if talk and cell.entry and cell.entry.rumor == talk:
            yield place, cell.entry


@contextmanager
def restamped(passage: Written) -> Iterator[None]:
    """Change a passage without its coming to look like the GM's own."""
    origin = None if passage.rewritten else passage.origin
    yield
    if origin:
        passage.stamp(origin)


def value_at(campaign: Campaign, keys: Sequence[str | int]) -> object:
    """What a campaign holds at some keys, as the file has them, or None."""
    return reduce(_inside, keys, campaign)


def reword(campaign: Campaign, keys: Keys, text: str) -> None:
    """Change the text at some keys. Whatever holds it stays ours if it was."""
    holders: list[Any] = list(accumulate(keys[:-1], _inside, initial=campaign))
    with ExitStack() as stamps:
        for one in holders:
            if isinstance(one, Written):
                stamps.enter_context(restamped(one))
            elif isinstance(one, Cell):
                stamps.callback(one.stamp_parts, one.generated_parts())
        if isinstance(holders[-1], Model):
            setattr(holders[-1], str(keys[-1]), text)
        else:
            holders[-1][keys[-1]] = text


def _inside(value: object, key: str | int) -> Any:
    if isinstance(value, Model) and key in type(value).model_fields:
        return getattr(value, str(key))
    if isinstance(value, dict):
        return value.get(key, value.get(Hex.match(str(key))))
    if isinstance(value, list | tuple) and isinstance(key, int) and 0 <= key < len(value):
        return value[key]
    return None
