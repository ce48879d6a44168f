"""Changes the text of a TOML file where its data has changed, and nowhere else.

A *section* is a header with the assignments under it. tomlkit takes seven seconds to parse the
largest campaign and rtoml a fraction of one, so rtoml finds the sections, and tomlkit reads only
those that change. Changes are then spliced into the text, because editing tomlkit's document would
drop the comments of whatever is removed.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache, cached_property
from typing import Any, NamedTuple

import rtoml
import tomlkit
from tomlkit.container import Container
from tomlkit.items import Array, InlineTable, Key, Table

from generator.storage.formats import Data
from generator.storage.problems import Keys
from generator.storage.toml_layout import inline_text, key_text, table_lines, value_text

_OPENS_WITH_BRACKET = re.compile(r"\n([ \t]*\[.*)")
# As we write them. No list can hold such a line, so only a long string has to be ruled out.
_USUAL_HEADER = re.compile(r'\[[a-z_]+(?:\.(?:[\w-]+|"[\w,]+"))+\]\r?')

Tidy = Callable[[str], str]
"""Gives the same for every spelling of one key."""
Typed = tuple[str, ...]
"""Keys as the file spells them."""


class TomlItem(NamedTuple):
    """A value in the text. ``start`` is where its key begins, if it has one."""

    keys: Keys
    start: int
    value: int
    stop: int
    parsed: object = None
    """What tomlkit made of it."""


class Statement(NamedTuple):
    """A header, or a key with its value. ``end`` takes in any comment on its last line."""

    item: TomlItem
    typed: Typed
    """Its keys from the top of the file."""
    section: "Section"
    end: int

    @property
    def depth(self) -> int:
        """How many of the typed keys are its section's."""
        return len(self.section.typed)

    @property
    def is_header(self) -> bool:
        return self.depth == len(self.typed)


@dataclass(eq=False)
class Section:
    """What stands above the first header is a section too, with no keys."""

    outline: "Outline"
    keys: Keys
    typed: Typed
    body: int
    """Where its header's line ends."""
    stop: int

    @cached_property
    def assignments(self) -> list[Statement]:
        text = self.outline.text
        table = tomlkit.parse(text[self.body : self.stop])
        return [
            Statement(item, (*self.typed, *typed), self, _line_end(text, item.stop))
            for item, typed in self.outline.assignments(table, self.keys, self.body)
        ]

    @cached_property
    def by_key(self) -> dict[str | int, list[Statement]]:
        """The assignments, by the first of their own keys."""
        grouped = defaultdict(list)
        for statement in self.assignments:
            grouped[statement.item.keys[len(self.keys)]].append(statement)
        return grouped

    @property
    def end(self) -> int:
        """Where its last statement ends. Comments after that are about what follows."""
        return self.assignments[-1].end if self.assignments else self.body


class Outline:
    """Where everything is in some valid TOML, by the tidy keys that lead to it."""

    def __init__(self, text: str, tidy_key: Tidy) -> None:
        self.text, self.tidy_key = text, cache(tidy_key)
        self._headers: dict[Keys, list[Statement]] = defaultdict(list)
        """Every header at or below some keys."""
        section = Section(self, (), (), 0, len(text))
        self._sections: dict[Keys, list[Section]] = defaultdict(list, {(): [section]})
        repeats: Counter[Keys] = Counter()
        for start, typed, repeated in _headers(text):
            keys = _numbered(tuple(map(self.tidy_key, typed)), repeated, repeats)
            end = _line_end(text, start)
            section.stop = start
            section = Section(self, keys, typed, end, len(text))
            self._sections[keys].append(section)
            stop = _header_stop(text, start, end)
            header = Statement(TomlItem(keys, start, stop, stop), typed, section, end)
            for length in range(len(keys) + 1):
                self._headers[keys[:length]].append(header)

    def under(self, keys: Keys) -> list[Statement]:
        """What makes up a value, in order: assignments, and headers that stand for sections."""
        found = [] if keys else list(self._sections[()][0].assignments)
        for length in range(len(keys)):
            for section in self._sections.get(keys[:length], ()):
                candidates = section.by_key.get(keys[length], ())
                found += (one for one in candidates if one.item.keys[: len(keys)] == keys)
        return sorted([*found, *self._headers.get(keys, ())], key=lambda one: one.end)

    def assignments(
        self, table: Container, outer: Keys, position: int
    ) -> Iterator[tuple[TomlItem, Typed]]:
        """Where a parsed table's assignments are, given where the table starts.

        tomlkit keeps no positions, but it keeps how each key and value was spelt, in order.
        """
        for parts, value in _dotted(table):
            start = position = _past_gap(self.text, position)
            for spelt in (*(part.as_string().strip() for part in parts), "=", value.as_string()):
                position = self.text.index(spelt, position) + len(spelt)
            typed = tuple(part.key for part in parts)
            keys = (*outer, *map(self.tidy_key, typed))
            yield TomlItem(keys, start, position - len(spelt), position, value), typed

    def items(self, outer: TomlItem) -> Iterator[TomlItem]:
        """What an inline table or a list holds."""
        position = outer.value + 1
        if isinstance(outer.parsed, InlineTable):
            yield from (
                one for one, _ in self.assignments(outer.parsed.value, outer.keys, position)
            )
        elif isinstance(outer.parsed, Array):
            for index, value in enumerate(map(tomlkit.item, outer.parsed)):
                start = _past_gap(self.text, position)
                position = start + len(value.as_string())
                yield TomlItem((*outer.keys, index), start, start, position, value)

    def comments(self, item: TomlItem) -> Iterator[str]:
        """The comments inside a value."""
        if "#" in self.text[item.value : item.stop] and isinstance(
            item.parsed, Array | InlineTable
        ):
            position = item.value
            for inner in self.items(item):
                yield from _comments(self.text[position : inner.start])
                yield from self.comments(inner)
                position = inner.stop
            yield from _comments(self.text[position : item.stop])

    def position(self, keys: Keys) -> int | None:
        """Where a value is written, or else the nearest thing that holds it."""
        for length in range(len(keys), 0, -1):
            if found := self.under(keys[:length]):
                own = next((one for one in found if one.item.keys == keys[:length]), found[0])
                return (own.item if own.is_header else self._inner(own.item, keys)).start
        return None

    def _inner(self, item: TomlItem, keys: Keys) -> TomlItem:
        for inner in self.items(item):
            if inner.keys == keys[: len(inner.keys)]:
                return self._inner(inner, keys)
        return item


def _headers(text: str) -> Iterator[tuple[int, Typed, bool]]:
    """Where each header starts, its keys, and whether it is in ``[[double brackets]]``.

    A line inside a long string or list can look like one, but then what precedes it is not whole.
    """
    body = 0
    for found in _OPENS_WITH_BRACKET.finditer(f"\n{text}"):
        line, (start, position) = found[1], found.span()
        before = text[body:start]
        if _USUAL_HEADER.fullmatch(line) and '"""' not in before and "'''" not in before:
            yield start, tuple(line.strip("[]\r").replace('"', "").split(".")), False
            body = position
            continue
        try:
            nested: Any = rtoml.loads(f"{line}\n")
            rtoml.loads(before)
        except rtoml.TomlParsingError:
            continue
        typed: list[str] = []
        while nested and isinstance(nested, dict):
            [(key, nested)] = nested.items()
            typed.append(key)
        yield start + line.index("["), tuple(typed), isinstance(nested, list)
        body = position


def _header_stop(text: str, start: int, end: int) -> int:
    """Where a header's comment begins: at the first # that is not part of a quoted key."""
    position = start
    while (position := text.find("#", position + 1, end)) >= 0:
        with suppress(rtoml.TomlParsingError):
            rtoml.loads(text[start:position])
            return position
    return end


def _numbered(tidy: tuple[str, ...], repeated: bool, repeats: Counter[Keys]) -> Keys:
    """A header's keys, with a position after each that names an ``[[array.of.tables]]``."""
    if not (repeated or repeats):
        return tidy
    keys: Keys = ()
    for number, key in enumerate(tidy, 1):
        keys += (key,)
        if repeated and number == len(tidy):
            repeats[keys] += 1
        if keys in repeats:
            keys += (repeats[keys] - 1,)
    return keys


def _dotted(table: Container) -> Iterator[tuple[tuple[Key, ...], Any]]:
    """Each value with the parts of its key. tomlkit nests ``a.b = 1`` as a table in a table."""
    for key, value in table.body:
        if key is not None and isinstance(value, Table):
            yield from (((key, *parts), inner) for parts, inner in _dotted(value.value))
        elif key is not None:
            yield (key,), value


def _past_gap(text: str, position: int) -> int:
    """The start of the next thing that is no space, comma or comment."""
    while position < len(text) and text[position] in " \t\r\n,#":
        position = _line_end(text, position) if text[position] == "#" else position + 1
    return position


def _line_end(text: str, position: int) -> int:
    end = text.find("\n", position)
    return len(text) if end < 0 else end - (text[end - 1 : end] == "\r")


def _comments(gap: str) -> list[str]:
    """Those in some text that holds no string."""
    return [line[line.index("#") :].rstrip("\r") for line in gap.split("\n") if "#" in line]


class _Splice(NamedTuple):
    start: int
    stop: int
    text: str
    opens_table: bool = False
    """At one place, new keys must come before new headers, or they would fall under them."""


def patched(text: str, old: Data, new: Data, tidy_key: Tidy, inline: Collection[str] = ()) -> str:
    """Text that read as ``old``, made to read as ``new``. No comment is ever dropped."""
    return _spliced(text, list(_Patcher(text, tidy_key, inline).table((), old, new)), 0, len(text))


def _spliced(text: str, splices: list[_Splice], start: int, stop: int) -> str:
    pieces = []
    for splice in sorted(splices, key=lambda one: (one.start, one.stop, one.opens_table)):
        pieces += [text[start : splice.start], splice.text]
        start = splice.stop
    return "".join([*pieces, text[start:stop]])


class _Patcher:
    """Works out the splices. A ``path`` is made of tidy keys, and the data's keys need not be."""

    def __init__(self, text: str, tidy_key: Tidy, inline: Collection[str]) -> None:
        self.text, self.inline = text, inline
        self.outline = Outline(text, tidy_key)
        self.tidy_key = self.outline.tidy_key
        self.newline = "\r\n" if "\r\n" in text else "\n"

    def table(self, path: Keys, old: Data, new: Data) -> Iterator[_Splice]:
        """A table that is written with headers or dotted keys."""
        for key in old:
            if key not in new:
                yield from self._removal((*path, self.tidy_key(key)))
        anew = set()
        for key, value in new.items():
            if value != old.get(key) or key not in old:
                inner = (*path, self.tidy_key(key))
                splices = self._change(inner, self.outline.under(inner), old.get(key), value)
                if splices is None:
                    anew.add(key)
                yield from self._removal(inner) if splices is None else splices
        if anew:
            yield from self._additions(path, new, anew)

    def _additions(self, path: Keys, new: Data, anew: set[str]) -> Iterator[_Splice]:
        """Write some of a table's keys anew, each run of them in its place among the rest."""
        kept: list[Statement] = []
        added: Data = {}
        for key, value in new.items():
            if key in anew:
                added[key] = value
            elif written := self.outline.under((*path, self.tidy_key(key))):
                if added and kept:
                    yield from self._addition(path, added, kept)
                    added = {}
                kept.append(written[-1])
        yield from self._addition(path, added, kept)

    def _change(
        self, path: Keys, written: list[Statement], old: Any, new: Any
    ) -> list[_Splice] | None:
        """The splices that change something in place, or None if it must be written anew."""
        if not written:
            return None
        first = written[0]
        if first.item.keys == path and not first.is_header:
            return self._reassignment(first.item, self._value(first.item, old, new))
        is_repeated = any(isinstance(key, int) for key in first.item.keys[len(path) :][:1])
        if new == {} and all(one.item.keys != path for one in written):
            return None  # only its keys said that it was there
        if isinstance(new, dict) and not is_repeated:
            return list(self.table(path, old or {}, new))
        is_rows = isinstance(new, list) and all(isinstance(row, dict) for row in new)
        if not (is_repeated and is_rows and len(old or ()) == len(new)):
            return None
        rows = enumerate(zip(old, new, strict=True))
        return [splice for index, pair in rows for splice in self.table((*path, index), *pair)]

    def _reassignment(self, item: TomlItem, value: str) -> list[_Splice]:
        """A comment whose place in the value is gone moves to a line above."""
        homeless = Counter(self.outline.comments(item))
        if homeless:
            outline = Outline(f"new = {value}", str)
            homeless -= Counter(outline.comments(outline.under(("new",))[0].item))
        above = "".join(comment + self.newline for comment in homeless.elements())
        return [_Splice(item.start, item.stop, above + self.text[item.start : item.value] + value)]

    def _removal(self, path: Keys) -> Iterator[_Splice]:
        for written in self.outline.under(path):
            for statement in [written, *(written.section.assignments if written.is_header else ())]:
                item = statement.item
                after = _comments(self.text[item.stop : statement.end])
                comments, start = [*self.outline.comments(item), *after], item.start
                while start and self.text[start - 1].isspace() and not comments:
                    start -= 1
                yield _Splice(start, statement.end, self.newline.join(comments))

    def _addition(self, path: Keys, added: Data, kept: list[Statement]) -> Iterator[_Splice]:
        """New keys go after the key that they follow in a new file, and so do new tables."""
        if not added:
            return
        within = self.outline.under(path)
        typed = within[0].typed[: sum(isinstance(step, str) for step in path)] if path else ()
        own = [one for one in [*within, *kept] if one.depth <= len(typed)]
        headed = [one for one in own if one.is_header][:1]
        before = [*headed, *(one for one in kept if one.depth <= len(typed))] or own
        lines = list(table_lines(typed, added, self.inline))
        if before or not path:
            if lines[0] == f"\n[{'.'.join(map(key_text, typed))}]":
                del lines[0]
            while lines and not lines[0].startswith("\n"):
                yield self._new_assignment(typed, lines.pop(0), before[-1] if before else None)
        if lines:
            last = max([*headed, *kept] or within, key=lambda one: one.end, default=None)
            end = last.section.end if last else len(self.text)
            yield self._insertion(end, lines)._replace(opens_table=True)

    def _new_assignment(self, table: Typed, line: str, after: Statement | None) -> _Splice:
        """With nothing to follow, it opens the file."""
        if after is None:
            return _Splice(0, 0, self._native(f"{line}\n"))
        dots = "".join(f"{key_text(key)}." for key in table[after.depth :])
        return self._insertion(after.end, [dots + line])

    def _insertion(self, position: int, lines: list[str]) -> _Splice:
        return _Splice(position, position, self._native("".join(f"\n{line}" for line in lines)))

    def _value(self, item: TomlItem, old: Any, new: Any) -> str:
        """A value's new text, in which whatever has not changed is spelt as it was."""
        if old == new:
            return self.text[item.value : item.stop]
        inner, opening = list(self.outline.items(item)), self.text[item.value]
        if opening == "{" and isinstance(new, dict):
            pairs = self._pairs(inner, len(item.keys), old if isinstance(old, dict) else {}, new)
            return f"{{ {', '.join(text for _, text in sorted(pairs, key=lambda x: x[0]))} }}"
        if opening == "[" and isinstance(new, list) and len(old or ()) == len(inner):
            return self._list(item, inner, old or [], new)
        return self._native(value_text(new))

    def _pairs(
        self, items: list[TomlItem], depth: int, old: Data, new: Data, dots: str = ""
    ) -> Iterator[tuple[int, str]]:
        """Each assignment of an inline table, with a place by which to sort it. New ones go last.

        ``dots`` leads to the table that is in hand, if that is spelt in dotted keys.
        """
        known = {self.tidy_key(key): key for key in old | new}
        # The data leaves out a key that is typed with its default value.
        for item in items:
            if item.keys[depth] not in known:
                yield item.start, self.text[item.start : item.stop]
        for key, value in new.items():
            own = [item for item in items if item.keys[depth] == self.tidy_key(key)]
            was, spelt = old.get(key), dots + key_text(key)
            if own and len(own[0].keys) == depth + 1:
                lead = self.text[own[0].start : own[0].value]
                yield own[0].start, lead + self._value(own[0], was, value)
            elif own and value and isinstance(value, dict):
                yield from self._pairs(own, depth + 1, was or {}, value, f"{spelt}.")
            else:
                yield len(self.text), f"{spelt} = {inline_text(value)}"

    def _list(self, outer: TomlItem, inner: list[TomlItem], old: list[Any], new: list[Any]) -> str:
        if len(old) == len(new):
            splices = [
                _Splice(item.value, item.stop, self._value(item, was, now))
                for item, was, now in zip(inner, old, new, strict=True)
            ]
            return _spliced(self.text, splices, outer.value, outer.stop)
        stops = [outer.value + 1, *(item.stop for item in inner)]
        starts = [*(item.start for item in inner), outer.stop - 1]
        notes = [_comments(self.text[a:b]) for a, b in zip(stops, starts, strict=True)]
        lines = list(notes[0])
        matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False)
        for verb, first, last, new_first, new_last in matcher.get_opcodes():
            if verb != "equal":
                lines += [f"{inline_text(value)}," for value in new[new_first:new_last]]
            for item, after in zip(inner[first:last], notes[first + 1 :], strict=False):
                spelt = [f"{self.text[item.value : item.stop]},"] if verb == "equal" else []
                lines += [*filter(None, [" ".join([*spelt, *after[:1]])]), *after[1:]]
        if "\n" not in self.text[outer.value : outer.stop]:
            return f"[{' '.join(lines).removesuffix(',')}]"
        return self.newline.join(["[", *(f"  {line}" for line in lines), "]"])

    def _native(self, text: str) -> str:
        return text.replace("\n", self.newline)
