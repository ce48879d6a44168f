"""Tells what Hexbook wrote from what the GM wrote, renamed or locked.

The first is *ours* and the second *theirs*, throughout this package.
A passage carries its own fingerprint. A name has none, and is taken for the GM's unless the library
could have made it.
"""

import re
from collections.abc import Iterable

from generator.core.words import slug
from generator.king.library.loading import Library
from generator.king.library.schema import Style
from generator.king.model.campaign import Campaign
from generator.king.model.fields import Written, passages
from generator.king.model.hexes import Cell
from generator.king.play.mentions import cited

ONE_WORD = ["{word}"]


def is_theirs(passage: Written) -> bool:
    """Whether a passage is locked, or the GM has changed its words or its facts."""
    return passage.locked or passage.rewritten


def is_locked(campaign: Campaign, cell: Cell) -> bool:
    """A region's lock covers its hexes."""
    region = campaign.regions.get(cell.region or "")
    return cell.locked or bool(cell.entry and cell.entry.locked) or bool(region and region.locked)


def is_our_name(name: str, patterns: Iterable[str], library: Library) -> bool:
    """Whether a name is one that these patterns could have made."""
    styles = library.pool(Style, "styles")
    for pattern in patterns:
        shape = re.escape(pattern).replace(re.escape("{word}"), "(.+?)")
        match = re.fullmatch(rf"{shape}(?: of (\S+))?", name)
        if match and all(_is_our_word(word, styles) for word in match.groups() if word):
            return True
    return False


def is_our_full_name(name: str, library: Library) -> bool:
    """Whether a person's name is one that the library could have made."""
    first, _, family = name.partition(" ")
    styles = library.pool(Style, "styles")
    return any(first in (*one.women, *one.men) and family in one.families for one in styles)


def is_womans_name(name: str, library: Library) -> bool:
    """Whether a person's forename is a woman's in any of the library's styles."""
    return any(name.split()[0] in style.women for style in library.pool(Style, "styles"))


def is_our_person(campaign: Campaign, key: str) -> bool:
    """Whether someone is untouched by the GM and by play, and has the name of their id."""
    person = campaign.people[key]
    unchanged = re.sub(r"-\d+$", "", key) == slug(person.name)
    touched = person.locked or person.first_home or key in campaign.notes
    return unchanged and person.alive and not touched


def generated_people(campaign: Campaign) -> set[str]:
    """The people whom Hexbook made up for a passage, as opposed to those whom the GM added."""
    towns = (one for one in campaign.hexes.values() if "ruler" in one.generated_parts())
    found = cited([one.parts()["ruler"] for one in towns])
    for passage in passages(campaign):
        found.update(getattr(passage, "cast", {}).values())
        if (ids := cited(passage)) and not passage.rewritten:
            found |= ids
    return found & campaign.people.keys()


def is_named_for(name: str, patterns: Iterable[str], campaign: Campaign, library: Library) -> bool:
    """Whether a name belongs to a piece, and so goes when it does. A bare word suits any piece."""
    own = (pattern for pattern in patterns if pattern not in ONE_WORD)
    return name not in campaign.own_names and is_our_name(name, own, library)


def _is_our_word(word: str, styles: list[Style]) -> bool:
    return any(
        word in style.rivers
        or any(word[len(start) :] in style.ends for start in style.starts if word.startswith(start))
        for style in styles
    )
