"""Puts the account of an edit into English, by the names of things and not by their keys.

Nothing here names a file, a flag or a button: a front end adds those.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from generator.core.words import capitalized, counted, listed, signed
from generator.king.model.campaign import Campaign
from generator.king.model.fields import bare
from generator.king.model.names import SECTIONS
from generator.king.model.powers import Now
from generator.king.model.references import Reference, Resolver, escaped, refer
from generator.king.model.vocabulary import Depth
from generator.king.play import events
from generator.king.play.account import Account, Move
from generator.king.play.events import Claim, Event
from generator.king.play.mentions import context_of
from generator.king.rules import wording as rules
from generator.king.rules.calendar import date_of
from generator.king.rules.daggers import DAGGER
from generator.king.rules.encounters import Draw
from generator.king.rules.regions import RegionLine
from generator.storage.documents import Change
from generator.storage.problems import Keys

MOST_HEXES_NAMED = 4
BOOKKEEPING = ("source", "cast", "came_with")
UNREPORTED = ("spent", "reported", "party_at", "progress", "upheavals")
DEPTHS = {Depth.KEY: "a key line", Depth.STUB: "a stub", Depth.FULL: "a full entry"}
CLAIMS = {
    Claim.LOCKED: "is locked",
    Claim.REWRITTEN: "has been rewritten",
    Claim.OWN_NAME: "has a name of your own",
    Claim.OWN_NOW: "has a Now that is locked or your own",
    Claim.OWN_PERSON: "speaks of {person}, who is locked, or changed by you or by play",
    Claim.UNDER_WAY: "is under way",
    Claim.EXPLORED: "has been explored",
    Claim.NOTED: "has a note",
    Claim.HOOK_RESOLVED: "has a resolved hook",
}


class Report(NamedTuple):
    """An account in finished text, a line for each thing."""

    said: list[str]
    """One for each of the account's events, in order. Some run to several lines."""
    changed: list[str]
    moved: list[str]
    stale: list[str]


def describe(account: Account) -> Report:
    """The account of an edit, in English."""
    campaign = account.campaign
    # Someone who has just left the book must still be named.
    people = account.before.people | campaign.people
    resolver = Resolver(campaign.model_copy(update={"people": people}))
    return Report(
        said=[resolver.text(_sentence(event, campaign)) for event in account.events],
        changed=list(_changed(account.changes, resolver)),
        moved=[resolver.text(_move(move)) for move in account.moves],
        stale=_places(account.stale, resolver),
    )


def claim(spared: events.Spared) -> str:
    """Why something is the GM's, as prose with no full stop."""
    return f"{_subject(spared.subject)} {CLAIMS[spared.claim].format(person=refer(spared.person))}"


def now_with_effect(now: Now) -> str:
    """Its name as prose, and after that any number that it moves."""
    rule = rules.effect(now.effect)
    return f"{escaped(now.name)} ({rule})" if rule else escaped(now.name)


def _sentence(event: Event, campaign: Campaign) -> str:  # noqa: C901 (a case for each event)
    """Prose, whose references are still to be filled in."""
    match event:
        case events.Spared():
            return f"{claim(event)}, and stays."
        case events.PartsKept(place, parts):
            return f"{refer(place)} keeps its {listed(parts)}, which may be your own."
        case events.RowsKept(table, count):
            return f"Kept {counted(count, 'row')} of yours in the {table} table."
        case events.TableSpared(table):
            return f"Every row of the {table} table is locked or your own."
        case events.TableExhausted(table):
            return f"The library has no other rows for the {table} table."
        case events.StrongholdRetold():
            return "A stronghold is its menace’s. Reroll the menace to have another kind of place."
        case events.FactionReplaced(faction, old_name):
            return f"{refer(faction)} take the place of {escaped(old_name)}."
        case events.PartRetold(place, plot):
            return f"{refer(place)} keeps its part in {refer(plot)}. Reroll that for another story."
        case events.PlotReplaced(plot, old_name):
            return f"{refer(plot)} takes the place of {escaped(old_name)}."
        case events.PlotsAdded(plots):
            added = listed(map(refer, plots))
            return f"New plots: {added}." if plots else "There is no room for another plot."
        case events.TownsWritten(places):
            return f"New places to go in {listed(map(refer, places))}."
        case events.TownComplete(place):
            return f"{refer(place)} already has its street map and all that goes with it."
        case events.TownPassagesKept(place, count):
            return f"Kept {counted(count, 'passage')} of yours in {refer(place)}."
        case events.HistoryReplaced():
            return "[[founders]] now came first, [[fall]] ended them, and they lost [[relic]]."
        case events.Promoted(place):
            return f"{refer(place)} {_promotion(event, campaign)}."
        case events.NothingToFill():
            return "There is nothing to fill."
        case events.GapLeft(gap):
            return f"The library has nothing for this, so write it by hand. {escaped(gap.told())}"
        case events.Renamed(subject, old, new):
            return escaped(f"Renamed {old or subject} to {new}.")
        case events.PluralSet(plural):
            return escaped(f"Its plural is “{plural}”.")
        case events.ArticleDropped(name):
            return escaped(f"If it takes an article in a sentence, name it “the {bare(name)}”.")
        case events.LineShown(region):
            return _line(region, campaign)
        case events.NowWithoutEffect(_, similar):
            hint = f' The library has "{escaped(similar)}".' if similar else ""
            return f"This Now is your own, and moves no number.{hint}"
        case events.RulerChanged(region, ruler):
            return f"{refer(ruler) + ' now rule' if ruler else 'Nobody rules'} {refer(region)}."
        case events.MenaceCleared(faction):
            return f"{refer(faction)} are cleared."
        case events.SeatRuined(place):
            return f"{refer(place)} is now a ruin."
        case events.StillCorrupted():
            return "The map still marks its ground Corrupted."
        case events.HeadSucceeded(faction, old_head):
            card, old = campaign.factions[faction], old_head or "to the empty chair"
            first = f"{capitalized(card.head or '')} succeeds {old} as Head of {refer(faction)}."
            return f"{first}\nThe new Second is {card.second}."
        case events.HookMarked(place, resolved):
            entry, state = campaign.hexes[place].entry, "resolved" if resolved else "open"
            return f"The hook of {refer(place)} is {state}: {entry and entry.hook}"
        case events.DungeonDug(place) if plan := campaign.hexes[place].plan:
            return f"{refer(place)} has a dungeon of {len(plan.areas)} rooms. Theme: {plan.theme}."
        case events.Noted(subject, note):
            return f"{_subject(subject)}: {note or 'no note.'}"
        case events.LockSet(subject, locked):
            return f"{'Locked' if locked else 'Unlocked'} {refer(subject)}."
    return _sentence_of_play(event, campaign)


def _sentence_of_play(event: Event, campaign: Campaign) -> str:
    match event:
        case events.Happened(one):
            where = "".join(f", {part}" for part in context_of(campaign, one))
            outcome = f"\n  {_opened(one.outcome, campaign)}" if one.outcome else ""
            return f"Day {one.day}{where}: {_opened(one.text, campaign)}{outcome}"
        case events.TimePassed(_, day):
            return f"It is day {day:,}: {date_of(day, campaign.house)}{DAGGER}."
        case events.Journaled(line):
            return f"Day {line.day}: {line.text}"
        case events.Revealed(subject, shown):
            return f"{'Shown to' if shown else 'Kept from'} the players: {refer(subject)}."
        case events.AdventureKept(place, title):
            return f"{refer(place)} and the people of “{escaped(title)}” are now in the campaign."
        case events.RowsRetired(count):
            return f"Wrote {counted(count, 'fresh row')} in place of what was met."
        case events.FoodBought(place, rations, silver, carried):
            bought = f"{counted(rations, 'ration')} at {refer(place)}, for {silver:,} silver"
            return f"Bought {bought}{DAGGER}. The party carries {carried:,}."
    raise NotImplementedError(f"{type(event).__name__} has no sentence.")


def _opened(prose: str, campaign: Campaign) -> str:
    """Sentences that keep their opening capital wherever they are put."""
    return escaped(Resolver(campaign).text(prose))


def _subject(key: str) -> str:
    return "The world" if key == "world" else refer(key)


def _promotion(event: events.Promoted, campaign: Campaign) -> str:
    if event.new is not event.old:
        return f"is now {DEPTHS[event.new]}"
    if event.old in (Depth.FULL, event.wanted):
        return f"is already {DEPTHS[event.old]}"
    lack = f"the library has nothing more for {campaign.hexes[event.place].biome}"
    return f"stays {DEPTHS[event.old]}: {lack if event.wanted else 'it is locked'}"


def _line(key: str, campaign: Campaign) -> str:
    region = campaign.regions[key]
    line = RegionLine(region, campaign.factions)
    ruler = refer(region.ruler) if region.ruler else "nobody"
    rivals = (f"{refer(one)} (Heir)" if one == line.heir else refer(one) for one in region.rivals)
    parts = {
        "Ruler": f"{ruler} (Fallen)" if line.fallen else ruler,
        "Rivals": listed(rivals),
        "Menaces": listed(map(refer, region.menaces)),
        "Unrest": str(region.unrest),
        "Now": region.now and now_with_effect(region.now),
    }
    return "\n  ".join([refer(key), *(f"{one}: {parts[one] or 'none'}" for one in parts)])


def _places(found: Iterable[Keys], resolver: Resolver) -> list[str]:
    """A line for each hex, faction and so on, with the parts of it that are meant."""
    parts: dict[str, dict[str, None]] = defaultdict(dict)
    for first, *rest in found:
        named = resolver.resolve(Reference(str(rest[0]), "", "")) if rest else None
        owner, own = (named.text, rest[1:]) if named else (str(first), rest)
        own = own[1:] if own[1:] and own[0] in ("entry", "settlement") else own
        parts[capitalized(owner)] |= dict.fromkeys(map(str, own[:1]))
    return [f"{owner}: {', '.join(keys)}" if keys else owner for owner, keys in parts.items()]


def _changed(changes: list[Change], resolver: Resolver) -> Iterator[str]:
    """What was written. People who come and go with an entry are only counted."""
    people: Counter[str] = Counter()
    others: list[Keys] = []
    for keys, old, _ in changes:
        if keys[0] in UNREPORTED:
            continue
        if keys[0] == "people" and len(keys) == 2:
            people["added" if old is None else "removed"] += 1
        elif keys[0] in SECTIONS and len(keys) == 2:
            others.append((*keys, "new"))
        elif not any(key in BOOKKEEPING for key in keys[2:]):
            others.append(keys)
    yield from _places(others, resolver)
    if people:
        yield f"People: {', '.join(f'{count} {verb}' for verb, count in people.items())}"


def _yes(true: bool) -> str:
    return "yes" if true else "no"


def _table(draw: Draw | None) -> str:
    return f"{draw.table} {rules.die(draw)}" if draw else "by hand"


# Each figure's label, and how its value is written. Any other is a plain number under its own name.
_FIGURES: dict[str, tuple[str, Callable[[Any], str]]] = {
    "zone": ("Zone", str.title),
    "band": ("Band", str.title),
    "corrupted": ("Corrupted", _yes),
    "day_die": ("Day die", rules.in_six),
    "day": ("Day table", _table),
    "camp_die": ("Camp die", rules.in_six),
    "camp": ("Camp table", _table),
    "navigation_dc": ("Navigation", lambda dc: f"DC {dc}" if dc else "no save"),
    "forage": ("Forage", lambda dc: f"DC {dc}" if isinstance(dc, int) else dc or "none"),
    "disposition": ("Disposition", signed),
    "fallen": ("Fallen", _yes),
    "heir": ("Heir", lambda faction: refer(faction) if faction else "nobody"),
}


def _move(move: Move) -> str:
    label, written = _FIGURES.get(move.figure, (move.figure.title(), str))
    old_mark, new_mark = move.daggers
    moved = f"{label} from {written(move.old)}{old_mark} to {written(move.new)}{new_mark}"
    if move.region:
        return f"{refer(move.region)}: {moved}"
    if len(move.hexes) > MOST_HEXES_NAMED:
        return f"{moved} in {counted(len(move.hexes), 'hex', 'hexes')}"
    return f"{moved} in {' '.join(f'({place})' for place in move.hexes)}"
