"""Gives something a new name: the GM's choice, or a rolled one. Prose follows by its references."""

from generator.core.errors import HexbookError
from generator.core.grid import Hex, middle
from generator.king.library.author import Author
from generator.king.library.schema import Line
from generator.king.library.tags import Setting
from generator.king.model.campaign import Campaign, Feature, Person, Road, WayBelow
from generator.king.model.fields import bare
from generator.king.model.hexes import Cell
from generator.king.model.names import Named, everything_named, find, find_hex, plain
from generator.king.model.powers import Creature
from generator.king.model.vocabulary import Biome
from generator.king.play import events
from generator.king.play.edit import Edit, operation, typed_name
from generator.king.play.errors import NameNotRolledError, ProtectedError
from generator.king.play.events import Claim, Spared
from generator.king.play.mentions import spelling_out
from generator.king.play.ownership import (
    ONE_WORD,
    is_locked,
    is_our_full_name,
    is_our_name,
    is_womans_name,
)
from generator.king.play.peoples import other_words_for

NAME_TABLES = {
    "world": "world name",
    "region": "region name",
    "way": "way name",
    "way below": "below name",
    "feature": "country name",
}
# The kinds of thing whose names are descriptions, and are never rolled.
DESCRIBED = ("creature", "magic thing", "people")


def subject(campaign: Campaign, typed: str) -> Named:
    """What a GM means by a name, an id or a hex, which need have no name yet."""
    key = typed.strip().lower()
    if Hex.match(typed):
        place = find_hex(campaign, typed)
        return Named(str(place), "place", campaign.hexes[place])  # type: ignore[arg-type]
    if key in campaign.roads and not campaign.roads[key].name:
        return Named(key, "way", campaign.roads[key])  # type: ignore[arg-type]
    names = (plain(thing.name) for thing in everything_named(campaign))
    if plain(typed) in ("world", plain(campaign.name)) and plain(typed) not in names:
        return Named("world", "world", campaign)
    return find(campaign, typed)


@operation
def rename(edit: Edit, old: str, new: str, *, plural: str | None = None) -> None:
    """Name anything, a hex or "world" anew. Only a creature has a plural."""
    named, name = subject(edit.campaign, old), typed_name(new)
    if Hex.match(name):
        raise HexbookError(f'"{name}" would be read as a hex. Choose a name with a letter in it.')
    for other in everything_named(edit.campaign):
        if plain(other.name) == plain(name) and other.id != named.id:
            raise HexbookError(
                f'"{other.name}" is already the name of a {other.kind} ({other.id}).'
            )
    if isinstance(named.thing, Creature):
        named.thing.plural = typed_name(plural or f"{name}s")
        edit.record(events.PluralSet(named.thing.plural))
    elif plural:
        raise HexbookError(f"Only a creature has a plural, and {old} is a {named.kind}.")
    if (named.name or "").startswith("the ") and not name.startswith("the "):
        edit.record(events.ArticleDropped(name))
    _name(edit, named, name)
    if named.kind == "people":
        edit.stale += other_words_for(named.id, edit.campaign, edit.library)
    if named.kind not in DESCRIBED and has_our_name(edit, named):
        edit.campaign.own_names.append(name)


def reroll_name(edit: Edit, named: Named) -> None:
    """A new name in the same style. One that Hexbook cannot have made is the GM's, and stays."""
    campaign, author, thing = edit.campaign, edit.author, named.thing
    if not named.name or named.kind in DESCRIBED:
        why = f"is a {named.kind}, whose name says what it is" if named.name else "has no name"
        raise NameNotRolledError(f"{named.name or named.id} {why}.")
    place = _whereabouts(campaign, named)
    locked = named.kind == "place" and is_locked(campaign, campaign.hexes[place])
    if not edit.force and (locked or getattr(thing, "locked", False)):
        raise ProtectedError(Spared(named.id, Claim.LOCKED), campaign)
    if not (edit.force or has_our_name(edit, named)):
        raise ProtectedError(Spared(named.id, Claim.OWN_NAME), campaign)
    style, rng = author.style(place), author.rng("rename", named.id)
    if isinstance(thing, Person):
        name = author.namer.person(style, is_womans_name(named.name, author.library), rng)
    elif isinstance(thing, Feature) and thing.kind == "river":
        name = author.namer.river(style, rng)
    elif named.kind in NAME_TABLES:
        name = author.name(NAME_TABLES[named.kind], _setting(author, named, place), style, rng)
    else:
        name = author.namer.from_patterns(_patterns(edit, named), style, rng)
    _name(edit, named, name)


def has_our_name(edit: Edit, named: Named) -> bool:
    """Whether a name is one that Hexbook could have made, and that the GM has not claimed."""
    if named.name in edit.campaign.own_names:
        return False
    if named.kind == "person":
        return is_our_full_name(named.name, edit.library)
    return is_our_name(named.name, [*_patterns(edit, named), *ONE_WORD, "the {word}"], edit.library)


def _name(edit: Edit, named: Named, name: str) -> None:
    old, named.thing.name = named.name, name
    edit.campaign.own_names = [one for one in edit.campaign.own_names if one != old]
    edit.record(events.Renamed(named.id, old, name))
    if old and bare(old) != bare(name):
        edit.stale += spelling_out(edit.campaign, bare(old))


def _patterns(edit: Edit, named: Named) -> list[str]:
    """The library's patterns for this thing's name."""
    if named.kind in NAME_TABLES:
        return [line.text for line in edit.library.pool(Line, NAME_TABLES[named.kind])]
    if named.kind == "place":
        entry = edit.campaign.hexes[Hex.parse(named.id)].entry
        scene = edit.library.scene(entry.origin) if entry else None
        return (scene and scene.name) or ONE_WORD
    piece = edit.library.pieces.get(getattr(named.thing, "origin", None) or "")
    return getattr(piece, "relic" if named.id == "relic" else "name", ONE_WORD)


def _setting(author: Author, named: Named, place: Hex) -> Setting:
    """The ground that a name from one of the library's tables must suit."""
    if isinstance(named.thing, Feature) and isinstance(named.thing.kind, Biome):
        return author.settings.anywhere(named.thing.kind)
    on_land = author.campaign.hexes[place].is_land
    return author.settings.at(place) if on_land else author.settings.anywhere()


def _whereabouts(campaign: Campaign, named: Named) -> Hex:
    """A hex whose region's style a new name should take."""
    match named.thing:
        case Cell():
            return Hex.parse(named.id)
        case Road() | Feature() as stretch:
            return middle(stretch.hexes)
        case WayBelow(mouths=(mouth, _)):
            return mouth.at
    own = getattr(named.thing, "seat", None) or getattr(named.thing, "home", None)
    return own or middle(campaign.hexes_of(named.id) or campaign.hexes)
