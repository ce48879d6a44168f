"""Carries a people's new name into the scenes that were written for them.

The library spells their name out there, as "the dwarves" or "two dwarves". Once the GM has renamed
them, each such use becomes a reference, which follows this and every later change of name.
"""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from generator.king.library.loading import Library
from generator.king.library.schema import PeoplePiece
from generator.king.model.campaign import Campaign
from generator.king.model.fields import bare, passages, prose
from generator.king.model.references import refer
from generator.king.play.mentions import Text, reword, texts
from generator.storage.problems import Keys


def link_renamed_peoples(campaign: Campaign, library: Library) -> None:
    for key, people in campaign.peoples.items():
        piece = library.pieces.get(people.origin or "")
        if isinstance(piece, PeoplePiece) and piece.name != people.name:
            name = _any_of([piece.name, bare(piece.name)])
            for one in list(_written_for(piece, campaign, library)):
                if name.search(one.text):
                    reword(campaign, one.keys, name.sub(partial(_reference, key), one.text))


def other_words_for(key: str, campaign: Campaign, library: Library) -> list[Keys]:
    """Where their scenes say "a dwarf" or "dwarven", which no new name can stand in for."""
    piece = library.pieces.get(campaign.peoples[key].origin or "")
    if not (isinstance(piece, PeoplePiece) and piece.also):
        return []
    word = _any_of(piece.also)
    return [one.keys for one in _written_for(piece, campaign, library) if word.search(one.text)]


def _written_for(piece: PeoplePiece, campaign: Campaign, library: Library) -> Iterator[Text]:
    """The untouched prose from a people's own pieces, and each town's copy of a rumor in it.

    Any other story's "giants" may be other giants.
    """
    own = {one.id for one in library.pieces.values() if piece.id in (one.id, *one.belongs_to)}

    def is_own(origin: str | None) -> bool:
        """A scene on a card has the card's id, and then a part of its own."""
        return "/".join((origin or "").split("/")[:2]) in own

    written: list[object] = [x for x in passages(campaign) if is_own(x.origin) and not x.rewritten]
    for cell in campaign.hexes.values():
        if cell.entry and is_own(cell.entry.origin):
            written += [cell.parts()[name] for name in cell.generated_parts()]
    words = set(prose(written))
    return (one for one in texts(campaign) if one.text in words)


def _any_of(names: Iterable[str]) -> re.Pattern[str]:
    """Matches whole words in any case, and never the id inside a reference."""
    return re.compile(rf"(?<![\w\[-])(?:{'|'.join(map(re.escape, names))})(?![\w-])", re.IGNORECASE)


def _reference(key: str, found: re.Match[str]) -> str:
    return refer(key) if found[0].lower().startswith("the ") else refer(key, "plural")
