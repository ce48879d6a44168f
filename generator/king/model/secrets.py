"""Which things are secret from the players, and whether a passage names one.

A thing is *public* if it is on the allow-list in `public_ids`, and *secret* otherwise.
"""

import re
from collections.abc import Collection, Iterator
from typing import Self

from generator.core.grid import Hex
from generator.core.words import capitalized, unaccented
from generator.king.model.campaign import Campaign
from generator.king.model.chronicle import UpheavalKind
from generator.king.model.names import everything_named
from generator.king.model.references import FACTION_FACTS, HEX_FACTS, Resolver, refer, references

# The facts that a passage may quote to players, since their copy holds these anyway.
PUBLIC_FACTS = ("head", "ruler", "cheap", "dear")
SECRET_FACTS = (FACTION_FACTS.keys() | HEX_FACTS.keys()) - set(PUBLIC_FACTS)
ARTICLES = ("the", "a", "an")
# Letters that people type without their stroke or tie, and that Unicode does not take apart.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i", "ʼ": "'"}
)
# Chinese, Japanese and Thai put no spaces between words, so each sign counts as one.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")


def known_towns(campaign: Campaign) -> list[Hex]:
    """The living settlements that are not hidden."""
    return [place for place in campaign.living() if not campaign.hexes[place].hidden]


def known_places(campaign: Campaign) -> list[Hex]:
    """The known towns, and every other hex that the party has explored or been shown."""
    shown = set(campaign.revealed)
    return [
        place
        for place, cell in campaign.hexes.items()
        if not cell.hidden and (cell.is_living or cell.explored or str(place) in shown)
    ]


def public_ids(campaign: Campaign) -> set[str]:
    towns, shown = set(known_towns(campaign)), set(campaign.revealed) - hidden_ids(campaign)
    # A town that is lost was known to all, and so were its people.
    lost = (at for at, one in campaign.upheavals.items() if one.kind is UpheavalKind.LOST)
    towns.update(at for at in lost if campaign.hexes[at].rank and not campaign.hexes[at].hidden)
    places = {*towns, *known_places(campaign)}
    # The name of someone who has moved is followed by where they now are.
    gone = {key for key, x in campaign.people.items() if x.first_home and x.home not in places}
    return {
        *map(str, places),
        *(shown & {*campaign.factions, *campaign.people} - gone),
        *(key for key, x in campaign.factions.items() if not x.is_menace and x.seat in towns),
        *(key for key, person in campaign.people.items() if person.home in towns),
        *(key for key, road in campaign.roads.items() if not road.hidden),
        *(key for key, feature in campaign.features.items() if not feature.hidden),
        *campaign.regions,
        *campaign.creatures,
        *campaign.faiths,
        *campaign.peoples,
        "founders",
        "fall",
    }


def hidden_ids(campaign: Campaign) -> set[str]:
    """What the GM has marked `hidden`, with the factions and people who live there."""
    places = {place for place, cell in campaign.hexes.items() if cell.hidden}
    return {
        *map(str, places),
        *(key for key, faction in campaign.factions.items() if faction.seat in places),
        *(key for key, person in campaign.people.items() if person.home in places),
        *(key for key, road in campaign.roads.items() if road.hidden),
        *(key for key, feature in campaign.features.items() if feature.hidden),
    }


class SecretFinder:
    """Finds a secret in prose, whether it is a reference or a name that somebody has typed.

    A typed name is compared by its letters alone, so case, accents, quotes, hyphens and spaces
    make no difference, nor do an article, a possessive or a plural s. It does not count where it
    is all or part of a public name: if a village is Oakford, so may a ruin be.
    """

    def __init__(
        self,
        campaign: Campaign,
        public: Collection[str],
        secret_facts: Collection[str] = SECRET_FACTS,
    ) -> None:
        self._resolver = Resolver(campaign)
        self._public, self._secret_facts = public, secret_facts
        self._open: set[str] = set()
        self._secret: dict[str, str] = {}
        for thing in everything_named(campaign):
            words = _name_words(thing.name)
            if thing.id in self._public:
                self._open.add("".join(words))
            # A story's title of one word, such as "the Champion", is also just a word.
            elif len(words) > 1 or thing.kind not in ("conflict", "plot"):
                self._secret |= dict.fromkeys(_spellings(words), thing.name)
        spellings = (*self._open, *self._secret)
        self._beginnings = {name[:end] for name in spellings for end in range(1, len(name) + 1)}

    @classmethod
    def for_rumors(cls, campaign: Campaign) -> Self:
        """Rumors are meant to name ruins and lairs, but no secret faction and nothing hidden."""
        everything = {*map(str, campaign.hexes), *(one.id for one in everything_named(campaign))}
        secret = hidden_ids(campaign) | (campaign.factions.keys() - public_ids(campaign))
        return cls(campaign, everything - secret, secret_facts=())

    def found_in(self, prose: str, generated: bool = False) -> str | None:
        """The first secret that a passage gives away, by name, or None.

        In ``generated`` prose, which the GM has not touched, "work" is a word and not "the Work":
        a name counts only as it is spelled. A fact that it quotes may still have been typed.
        """
        expanded = self._resolver.expanded(prose)
        for one in (*references(prose), *references(expanded)):
            if one.id not in self._public:
                return self._resolver.text(refer(one.id), sentence=False)
            if one.form in self._secret_facts:
                return f"the {one.form} of {self._resolver.text(refer(one.id), sentence=False)}"
        text = self._resolver.text(prose)
        typed = not generated or expanded != prose
        for name in self.names_in(text):
            if typed or name in text or capitalized(name) in text:
                return name
        return None

    def names_in(self, text: str) -> Iterator[str]:
        """Each secret name that some finished text holds, however it is typed."""
        open_until = 0
        for end, letters in self._beginnings_in(_words(text)):
            if letters in self._open:
                open_until = max(open_until, end)
            elif letters in self._secret and end > open_until:
                yield self._secret[letters]

    def _beginnings_in(self, words: list[str]) -> Iterator[tuple[int, str]]:
        """Each run of words that spells the beginning of a name: leftmost first, then longest."""
        for start in range(len(words)):
            letters, found = "", []
            for end in range(start, len(words)):
                letters += words[end]
                if letters not in self._beginnings:
                    break
                found.append((end + 1, letters))
            yield from reversed(found)


def _words(text: str) -> list[str]:
    return _WORD.findall(unaccented(text).translate(_PLAIN_LETTERS))


def _name_words(name: str) -> list[str]:
    words = _words(name)
    return words[1:] if len(words) > 1 and words[0] in ARTICLES else words


def _spellings(words: list[str]) -> set[str]:
    """With and without a possessive or a plural. A label of one letter or digit is no name."""
    whole, unpossessed = "".join(words), "".join(word for word in words if word != "s")
    if len(whole) < 2 and whole.isascii():
        return set()
    singular = whole.removesuffix("s") if len(words) > 1 else whole
    return {whole, unpossessed, singular, whole + "s"}
