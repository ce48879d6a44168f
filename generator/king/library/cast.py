"""Fills a piece's slots with this world's people, places and factions."""

import re
from collections.abc import Iterable, Mapping
from random import Random
from typing import NamedTuple

from generator.core.grid import Hex
from generator.core.words import article, capitalized, spelled
from generator.king.library.schema import Hook, Style
from generator.king.library.slots import EVERYDAY, FACTIONS, PEOPLE, PLACES, SLOT
from generator.king.library.tags import topics
from generator.king.library.world import World
from generator.king.model.campaign import Person
from generator.king.model.references import escaped, hex_fact, opens_sentence, refer
from generator.king.model.vocabulary import FactionType

Tellings = str | list[str] | None
# A slot takes one of the nearest few, so that neighbors do not all cite the same town.
NEAREST_FEW = 3
# A hook has more to choose from, within its reach, so that payoffs do not pile up in one entry.
HOOK_CHOICES = 8
# In hexes: how far a hook prefers to lead, and may lead, if its story sets no limit.
USUAL_REACH, LONGEST_REACH = 5, 8
# A place counts as this many hexes further off for each hook that already leads there.
CROWDING = 1.5


class Lead(NamedTuple):
    """A hook, with the place that it leads to and the days allowed for getting there."""

    hook: Hook
    to: Hex | None
    days: int | None


class Cast:
    """Who and what each slot stands for, throughout one piece.

    A ``hopeful`` cast counts on entries that are planned and not yet written. It can say whether
    a piece will do, and must not be asked to tell it.
    """

    def __init__(self, world: World, origin: Hex, rng: Random, hopeful: bool = False) -> None:
        self.rng = rng
        self.origin = origin
        self.places: dict[str, Hex | None] = {}
        self.factions: dict[str, str | None] = {}
        self.people: dict[str, str] = {}
        self.words: dict[str, str] = {}
        """Slots that stand for finished prose."""
        self.turn: Mapping[str, str] = {}
        """What each ``{turn.…}`` of a plot stands for: text that may hold other slots."""
        self.kin = False
        self._world = world
        self._campaign = world.campaign
        self._hopeful = hopeful
        self._introduced: set[str] = set()
        self._used: set[str] = set()

    def can_tell(self, *tolds: Tellings) -> bool:
        """Whether each of these has a telling whose slots can all be filled."""
        return all(told is None or self._tellings(told) for told in tolds)

    def tell(self, told: Tellings, elsewhere: bool = False) -> str:
        """One telling, filled in; nothing if there is none that can be.

        What is told ``elsewhere``, such as a rumor, names its people anew and gives this hex.
        """
        if not (tellings := self._tellings(told)):
            return ""
        named = set() if elsewhere else self._introduced
        text = self.rng.choice(tellings)
        return SLOT.sub(lambda match: self._filling(match, elsewhere, named), text)

    def bindings(self) -> dict[str, str]:
        """The id or hex that has filled each slot so far."""
        bound = {**self.places, **self.factions, **self.people}
        return {slot: str(bound[slot]) for slot in sorted(self._used) if bound.get(slot)}

    def bind(self, bindings: Mapping[str, str]) -> None:
        """Keep the people, factions and places of an earlier cast, as far as they still exist."""
        for slot, key in bindings.items():
            if key in self._campaign.people:
                self.people[slot] = key
            elif key in self._campaign.factions:
                self.factions[slot] = key
            elif (place := Hex.match(key)) in self._campaign.hexes:
                self.places[slot] = place

    def as_faction(self, key: str, with_its_people: bool = True) -> None:
        """Speak of a faction from its own seat. Its card's own scene shares the card's people."""
        faction = self._campaign.factions[key]
        if with_its_people:
            self.bind({slot: one for slot, one in faction.cast.items() if slot in PEOPLE})
        self.factions["menace" if faction.is_menace else "court"] = key
        if faction.is_menace:
            self.places["stronghold"] = self.origin

    def new_person(
        self,
        slot: str,
        woman: bool,
        home: Hex,
        relative: str | None = None,
        style: Style | None = None,
    ) -> str:
        """Name someone for a slot, with the family name of the ``relative`` of that id."""
        world, people = self._world, self._campaign.people
        family = people[relative].name if relative else ""
        style = style or world.style(people[relative].home or home if relative else home)
        name = world.namer.person(style, woman, self.rng, family)
        self.people[slot] = key = world.namer.new_id(name)
        people[key] = Person(name=name, home=home)
        return key

    def leads(self, hooks: Iterable[Hook]) -> list[Lead]:
        """The hooks that can be told here, nearest first. Any that must stretch come last."""
        found = [lead for hook in hooks if (lead := self._lead(hook))]
        return sorted(found, key=lambda lead: (not self.in_reach(lead), self._remoteness(lead.to)))

    def in_reach(self, lead: Lead) -> bool:
        reach = lead.hook.reach or USUAL_REACH
        return lead.to is None or self.origin.distance(lead.to) <= reach

    def _lead(self, hook: Hook) -> Lead | None:
        slots = SLOT.findall(self._turned(hook.text))
        targets = (self._target(root, part, hook.reach or USUAL_REACH) for root, part in slots)
        to = next(filter(None, targets), None)
        if to and not self._world.can_lead(self.origin, to, hook.reach or LONGEST_REACH):
            return None
        days = None
        if due := [part for root, part in slots if root == "due"]:
            if not (days := to and self._world.days_on_foot(self.origin, to)):
                return None
            # A deadline leaves a day for the business itself, and one in three for getting lost.
            days *= 2 if "back" in due else 1
            days += 1 + days // 3
        self.set_deadline(days)
        return Lead(hook, to, days) if self.can_tell(hook.text, hook.payoff) else None

    def set_deadline(self, days: int | None) -> None:
        if days:
            self.words["due"] = f"{spelled(days)} days"

    def _target(self, root: str, part: str, reach: int) -> Hex | None:
        if root in FACTIONS and part == "seat":
            key = self._faction(root)
            place = self._campaign.factions[key].seat if key else None
        else:
            place = self._place(root, reach) if root in PLACES or root in self.places else None
        return None if place == self.origin else place

    def _remoteness(self, place: Hex | None) -> float:
        if place is None:
            return float("inf")
        return self.origin.distance(place) + CROWDING * self._world.crowding[place]

    def _turned(self, text: str) -> str:
        def words(match: re.Match[str]) -> str:
            if match[1] != "turn" or match[2] not in self.turn:
                return match[0]
            turn = self.turn[match[2]]
            return capitalized(turn) if opens_sentence(text[: match.start()]) else turn

        return SLOT.sub(words, text) if self.turn else text

    def _tellings(self, told: Tellings) -> list[str]:
        return [
            text
            for text in map(self._turned, [told] if isinstance(told, str) else told or [])
            if all(self._can_fill(root, part) for root, part in SLOT.findall(text))
        ]

    def _can_fill(self, root: str, part: str) -> bool:
        return root in PEOPLE or root in self.people or bool(self._value(root, part))

    def _filling(self, match: re.Match[str], elsewhere: bool, named: set[str]) -> str:
        root, part = match[1], match[2] or ""
        self._used.add(root)
        if root in PEOPLE and root not in self.people:
            relative = next(iter(self.people.values()), None) if self.kin else None
            self.new_person(root, "woman" in root, self.origin, relative)
        if root in self.people:
            return self._person(self.people[root], named)
        if root == "here" and elsewhere:
            return refer(self.origin)
        if (
            not (part or elsewhere)
            and root != "stronghold"
            and self.places.get(root) == self.origin
        ):
            return refer(self.origin, "name")
        value = self._value(root, part) or ""
        if part in ("leader", "deputy") and value in self._campaign.people:
            return self._person(value, named)
        return capitalized(value) if opens_sentence(match.string[: match.start()]) else value

    def _person(self, key: str, named: set[str]) -> str:
        """In full, unless they have been ``named`` already."""
        # A name that the GM gave, such as "the Lich of the Mere", may have no forename.
        if key in named and not self._campaign.people[key].locked:
            return refer(key, "first")
        named.add(key)
        return refer(key)

    def _value(self, root: str, part: str) -> str | None:
        if root in self.words:
            return self.words[root]
        if root in PLACES or root in self.places:
            place = self._place(root)
            return self._about_place(place, part) if place else None
        if root in FACTIONS:
            key = self._faction(root)
            return self._about_faction(key, part) if key else None
        if root in EVERYDAY:
            return str(topics()["words"][self._campaign.climate][root])
        return self._lore(root, part) or self._local(root)

    def _place(self, slot: str, reach: int = 0) -> Hex | None:
        if slot not in self.places:
            free = self._uncast(slot) or (self._uncast("town") if slot == "market" else [])
            few = free[: 1 if slot == "stronghold" else NEAREST_FEW]
            if slot != "stronghold":
                near = free[:HOOK_CHOICES]
                few = [at for at in near if self._world.can_lead(self.origin, at, reach)] or few
            self.places[slot] = min(
                few, key=lambda place: self._remoteness(place) + self.rng.random(), default=None
            )
        return self.places[slot]

    def _uncast(self, slot: str) -> list[Hex]:
        return [
            place
            for place in self._world.landmarks.near(self.origin, slot)
            if place not in self.places.values()
            and (self._hopeful or self._campaign.hexes[place].name)
        ]

    def _about_place(self, place: Hex, part: str) -> str | None:
        if part in ("", "name"):
            return refer(place, part)
        if part in ("direction", "distance"):
            return refer(place, f"{part} from {self.origin}")
        if part == "ruler" and place in self._world.absent_rulers:
            return None
        hoped_for = self._hopeful and place in self._world.planned
        known = hoped_for or hex_fact(self._campaign.hexes[place], part)
        return refer(place, part) if known else None

    def _faction(self, slot: str) -> str | None:
        if slot not in self.factions:
            if slot == "menace":
                seat = self._place("stronghold")
                self.factions[slot] = self._nearest(self._campaign.seated_at(seat) if seat else [])
            else:
                apart = self._world.landmarks.apart - {self.origin}
                self.factions[slot] = self._nearest(
                    key
                    for key, one in self._campaign.factions.items()
                    if one.type == slot and one.seat not in apart
                )
        return self.factions[slot]

    def _nearest(self, keys: Iterable[str]) -> str | None:
        seats = {key: self._campaign.factions[key].seat for key in keys}
        free = {k: seat for k, seat in seats.items() if seat and k not in self.factions.values()}
        return min(free, key=lambda key: self.origin.distance(free[key]), default=None)

    def _about_faction(self, key: str, part: str) -> str | None:
        """A ``head`` is whoever holds the post. A ``leader`` is the person who holds it today."""
        faction = self._campaign.factions[key]
        if part == "seat":
            elsewhere = faction.seat != self.origin or faction.type is FactionType.MENACE
            return refer(faction.seat) if faction.seat and elsewhere else None
        if part == "second":
            return refer(key, "deputy") if faction.second else None
        if part in ("leader", "deputy"):
            person = faction.head_id if part == "leader" else faction.second_id
            typed = faction.head if part == "leader" else faction.second
            return person if person in self._campaign.people else typed
        return refer(key, part) if not part or getattr(faction, part) else None

    def _lore(self, root: str, part: str) -> str | None:
        if self._campaign.history and root in ("founders", "fall", "relic"):
            return refer(root, part)
        if root == "faith" and self._campaign.faiths:
            return refer(next(iter(self._campaign.faiths)))
        return None

    def _local(self, root: str) -> str | None:
        campaign, world = self._campaign, self._world
        cell = campaign.hexes[self.origin]
        region = campaign.regions.get(cell.region or "")
        beasts = [
            key
            for key in (region.creatures if region else ())
            if campaign.creatures[key].use == "beast"
        ]
        match root:
            case "here" if cell.name or self._hopeful:
                return refer(self.origin, "name")
            case "rank" if cell.rank:
                # The bare noun, for "a fishing small town" is not English.
                return cell.rank.split()[-1]
            case "rank" if cell.steading:
                return "hamlet"
            case "kind" if wish := campaign.premise.place_at(self.origin):
                kind = re.sub("(?i)^an? ", "", wish.kind or "village")
                return escaped(kind if re.search("[^s]s$", kind) else f"{article(kind)} {kind}")
            case "region" if region:
                return refer(cell.region)
            case "river" if cell.river_to and self.origin in world.landmarks.rivers:
                return refer(world.landmarks.rivers[self.origin])
            case "way" if self.origin in world.survey.ways:
                return refer(world.survey.ways[self.origin])
            case "goods" if region:
                return region.goods
            case "beasts" if beasts:
                return refer(beasts[0], "plural")
        return None
