"""Puts a chart's places into a campaign's hexes: settlements, strongholds, marks and names."""

import re

from generator.core.grid import Hex
from generator.king.exchange.chart import Chart
from generator.king.exchange.glossary import Glossary, MapMark
from generator.king.exchange.key_columns import YES
from generator.king.exchange.labels import as_name
from generator.king.exchange.remarks import quoted
from generator.king.exchange.terrain import UNKNOWN_GROUND
from generator.king.model.fields import LONGEST_NAME
from generator.king.model.hexes import Cell, Settlement, Stronghold
from generator.king.model.vocabulary import Rank

UNSTATED_TIER = 3
_NAME_AND_KIND = re.compile(r"(.+?) ?[(,] ?([^(),]{1,30})\)?")
# What may come before and after a rank in an opening that says what the place itself is.
_ADJECTIVES = r"(?:(?!(?:the|a|an|to|of|from|in|near|by|for|no)\b)[\w-]+,? ){0,3}?"
_ENDS = r"(?=$|[.,;:]| (?:of|on|in|at|by|with|where|that|whose|built|ruled)\b)"
_RANK = r"((?:ruined |abandoned |small |great )?(?:hamlet|village|town|city))\b"


class PlaceBuilder:
    """Builds what stands in one hex. What KING has no mark for is left in ``notes``."""

    def __init__(self, chart: Chart, glossary: Glossary, place: Hex, cell: Cell) -> None:
        self._chart, self._glossary, self._place, self._cell = chart, glossary, place, cell
        self._tile = tile = chart.tiles[place]
        towns = [_name_and_kind(one, glossary) for one in dict.fromkeys(tile.settlements)]
        self._names = [*tile.names, *(name for name, _ in towns if name)]
        self._kinds = [kind for _, kind in towns if kind]
        self._terms = [*tile.terrain, *tile.more_terrain, *tile.symbols, *self._kinds]
        self.marks: set[MapMark] = {m for term in self._terms for m in glossary.read(term).marks}
        self.notes: list[str] = []

    def build(self) -> None:
        cell, marks = self._cell, self.marks
        cell.steading, cell.well = "steading" in marks, "well" in marks
        cell.ruin_site, cell.corrupted = "ruin site" in marks, "corrupted" in marks
        cell.hidden = self._tile.hidden
        self._name()
        self._settle()
        if "stronghold" in marks or "stronghold" in self._tile.numbers:
            self._fortify()
        if (cell.settlement or cell.stronghold or cell.steading) and not cell.is_land:
            cell.biome = UNKNOWN_GROUND
            self._remark(f"Water with a place on it became an island of {UNKNOWN_GROUND}")
        self._note_symbols()
        if "population" in self._tile.numbers and not cell.settlement:
            self.notes.append(f"population: {self._tile.numbers['population']:,}")
        if cell.hidden:
            self._remark("Places for the GM's eyes only are marked hidden")

    def _name(self) -> None:
        spellings = {as_name(name).casefold(): name for name in reversed(self._names)}
        if names := [name for name in self._names if spellings.pop(as_name(name).casefold(), None)]:
            self._cell.name = as_name(names[0]) or None
            if spare := names if len(names[0]) > LONGEST_NAME else names[1:]:
                self.notes += [one if len(one) > LONGEST_NAME else as_name(one) for one in spare]
                self._remark("A second name, or one too long, is kept in the hex's note")

    def _settle(self) -> None:
        read = self._glossary.read
        ranks = [rank for term in self._terms if (rank := read(term).rank)]
        sites = [kind for kind in self._kinds if read(kind).is_place]
        if not ranks and sites:
            self._remark(f"{quoted(sites[0])} is no settlement in KING, and is a mark or a note")
        elif not ranks and (told := self._rank_in_words()):
            ranks = [told]
            self._remark("A settlement's rank was taken from its name or its description")
        elif not ranks and self._tile.settlements:
            ranks = [Rank.VILLAGE]
            self._remark("A settlement of no known rank was read as a village")
        if ranks:
            rank = max(ranks, key=lambda one: one.size)
            people = self._tile.numbers.get("population")
            self._cell.ruin_site |= Rank.RUIN in ranks and rank is not Rank.RUIN
            self._cell.settlement = Settlement(rank=rank, population=people)

    def _rank_in_words(self) -> Rank | None:
        """From "Village of Tamsit", "the city of Glace" or "Marrowgate is a walled town"."""
        if not (self._cell.name and self._cell.is_land):
            return None
        name = re.escape(self._cell.name)
        text = re.sub(
            r"\[\[|\]\]", "", " ".join([*self._tile.descriptions, *self._tile.notes])[:300]
        )
        if not re.search(f"(?i){_RANK}|ruin", f"{self._cell.name} {text}"):
            return None
        found = (
            re.match(rf"(?i)(?:the )?(?:{_RANK}|(ruins?)) of ", self._cell.name)
            or re.search(rf"(?i)\b{_RANK} of {name}\b", text)
            or re.match(
                rf"(?i)(?:{name}(?: is|[,.:]| [-–—])? )?(?:an? )?{_ADJECTIVES}{_RANK}{_ENDS}", text
            )
        )
        return self._glossary.read(found[found.lastindex or 0]).rank if found else None

    def _fortify(self) -> None:
        if self._cell.settlement:
            self.notes.append("On the map: stronghold.")
            self._remark("A settlement cannot be a stronghold too, so that is kept as a note")
        else:
            tier = self._tile.numbers.get("stronghold", UNSTATED_TIER)
            self._cell.stronghold = Stronghold(tier=tier)
            self._remark("A stronghold is a menace's seat, and a menace was made for each")

    def _note_symbols(self) -> None:
        read = self._glossary.read
        shown = [term for term in self._terms if read(term).is_site]
        for term in self._tile.symbols:
            if read(term).unknown or any(sense.biome for sense in read(term).senses):
                shown.append(term)
                self._remark(f"{quoted(term)} is no tag or place of KING's, and is kept as a note")
        if shown:
            self.notes.append(f"On the map: {', '.join(dict.fromkeys(shown))}.")

    def _remark(self, statement: str) -> None:
        self._chart.remarks.about(self._place, statement)


def _name_and_kind(typed: str, glossary: Glossary) -> tuple[str, str]:
    """What a settlement cell holds: ``town``, ``Oakford``, ``Oakford (town)`` or only ``yes``."""
    both = _NAME_AND_KIND.fullmatch(typed) if len(typed) <= 2 * LONGEST_NAME else None
    if both and glossary.is_kind(both[2]):
        return both[1], both[2]
    if typed.lower() in YES or glossary.is_kind(typed):
        return "", typed
    # A name may give a rank, but Bridge End is no bridge, and River Town need have no river.
    return typed, glossary.read(typed).rank or ""
