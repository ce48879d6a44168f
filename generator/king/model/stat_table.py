"""A *stat table*: how one game's figures follow from a tier and a way of fighting.

Ours are in rules/stat_tables, and docs/foes.md explains the format to GMs.
"""

import re
from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import (
    BeforeValidator,
    Field,
    PlainSerializer,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)

from generator.core.data import Model
from generator.core.errors import did_you_mean
from generator.king.model.fields import UNPRINTABLE, Id, Name
from generator.king.model.vocabulary import Fighting

TIERS = 5
LARGEST, LONGEST_FIGURE, LONGEST_LINE, MOST_FIGURES = 1_000_000, 60, 300, 40
PLACEHOLDER = re.compile(r"\{\s*([^{}:]*?)\s*(?::\s*([^{}]*?)\s*)?\}")
"""``{ac}``, or with a form ``{ac:+}``."""
FORMS = ("+", "dice")
_NUMERAL = re.compile(r"-?\d{1,7}(\.\d+)?")


def _figure(value: object) -> float | str:
    """A number that was typed in quotes is that number."""
    if isinstance(value, str):
        value = value.strip()
        if _NUMERAL.fullmatch(value):
            return _figure(float(value) if "." in value else int(value))
        if len(value) <= LONGEST_FIGURE and not UNPRINTABLE.search(value):
            return value
    elif isinstance(value, int | float) and not isinstance(value, bool) and abs(value) <= LARGEST:
        return value
    raise ValueError(
        f"a figure is a number up to {LARGEST:,}, or text of up to {LONGEST_FIGURE} characters."
    )


def _for_each_tier(value: object) -> object:
    if isinstance(value, list) and len(value) != TIERS:
        raise ValueError(f"give one figure, or one for each of {TIERS} tiers, not {len(value)}.")
    return value if isinstance(value, list) else [value] * TIERS


def _line(value: object) -> str:
    if not isinstance(value, str) or not 0 < len(line := " ".join(value.split())) <= LONGEST_LINE:
        raise ValueError(f"the line is text of up to {LONGEST_LINE} characters.")
    if UNPRINTABLE.search(line):
        raise ValueError("the line holds a control character, which cannot be printed.")
    return line


StatValue = Annotated[
    float | str,
    PlainValidator(_figure),
    PlainSerializer(_figure, return_type=int | float | str),  # a whole number stays whole
    WithJsonSchema({"type": ["number", "string"]}),
]
Amount = Annotated[float, Field(ge=-1000, le=1000)]
ByTier = Annotated[
    dict[
        Id,
        Annotated[
            list[StatValue],
            BeforeValidator(_for_each_tier, json_schema_input_type=list[StatValue] | StatValue),
        ],
    ],
    Field(max_length=MOST_FIGURES),
]


class FightingShift(Model):
    """What one way of fighting does to the figures, in the order of these keys."""

    by_tier: ByTier = Field(default={})
    """Figures that take the place of the table's."""
    times: dict[Id, Amount] = Field(default={})
    add: dict[Id, Amount] = Field(default={})


class Derived(Model):
    """A figure that follows from another, after the way of fighting has moved that one."""

    of: Id
    times: StatValue = 1
    """A number, or the name of a figure."""
    add: Amount = 0


class StatFigures(Model):
    line: Annotated[str, PlainValidator(_line), WithJsonSchema({"type": "string"})]
    """What is printed, with each figure's name in braces."""
    by_tier: ByTier
    fights: dict[Fighting, FightingShift] = Field(default={})
    derived: Annotated[dict[Id, Derived], Field(max_length=MOST_FIGURES)] = Field(default={})

    @model_validator(mode="after")
    def _uses_only_its_own_figures(self) -> Self:
        if twice := self.by_tier.keys() & self.derived.keys():
            raise ValueError(f'"{min(twice)}" is in both [by_tier] and [derived]. Keep one.')
        for where, name, is_sum, known in self._uses():
            if name not in known:
                hint = did_you_mean(name, known)
                raise ValueError(f'{where} uses "{name}", which is not in [by_tier].{hint}')
            if is_sum and not self._is_number(name):
                raise ValueError(f'{where} does arithmetic on "{name}", which is text.')
        for found in PLACEHOLDER.finditer(self.line):
            if found[2] and found[2].lower() not in FORMS:
                raise ValueError(f'{found[0]} has an unknown form. Use "+" or "dice".')
        if re.search("[{}]", PLACEHOLDER.sub("", self.line)):
            raise ValueError("the line has a brace without its partner.")
        return self

    def _uses(self) -> Iterator[tuple[str, str, bool, list[str]]]:
        """Each use of a figure: where, its name, whether as a number, and those it could be."""
        given = list(self.by_tier)
        for way, shift in self.fights.items():
            yield from ((f"[fights.{way}]", name, False, given) for name in shift.by_tier)
            yield from ((f"[fights.{way}]", name, True, given) for name in shift.times | shift.add)
        for key, one in self.derived.items():
            names = [one.of, one.times.lower()] if isinstance(one.times, str) else [one.of]
            yield from ((f"derived.{key}", name, True, given) for name in names)
        for name, form in PLACEHOLDER.findall(self.line):
            yield "the line", name.lower(), bool(form), [*given, *self.derived]

    def _is_number(self, name: str) -> bool:
        tables = [self.by_tier, *(shift.by_tier for shift in self.fights.values())]
        return not any(isinstance(one, str) for table in tables for one in table.get(name, ()))


class StatTable(StatFigures):
    name: Name = "Your game"
    key: Annotated[str, PlainValidator(_line), WithJsonSchema({"type": "string"})] | None = None
    """What the line's abbreviations mean. The reference prints it."""
    travelers: StatFigures | None = None
    """For a one-shot's ready-made travelers, who otherwise have a foe's figures."""
