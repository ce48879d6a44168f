"""Reads a premise from a file or from plain data, and finds all that is wrong with its words."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic import ValidationError

from generator.core.errors import HexbookError, ProblemsError, did_you_mean
from generator.core.words import listed
from generator.king.model.names import plain
from generator.king.model.premise import (
    POINTS,
    Premise,
)
from generator.king.worldgen.premise.words import lexicon, usual
from generator.storage.problems import Keys, Problem, explained, inside, place
from generator.storage.reading import MEGABYTE, parse_toml, read_text
from generator.storage.toml_update import Outline

if TYPE_CHECKING:
    from generator.king.library.loading import Library

EXAMPLES = Path(__file__).with_name("examples")
TABLE_LISTS = ("places", "factions", "peoples")
DEEPEST = 4
PASSES = 4


class PremiseProblem(NamedTuple):
    line: int | None
    """None if the premise came from no file."""
    key: str
    """As ``places[2].kind``, counting from 1."""
    message: str


class PremiseError(ProblemsError):
    """A premise that cannot be met. ``found`` has the problems as data."""

    def __init__(self, source: str, found: list[PremiseProblem]) -> None:
        self.found = found
        lines = (f"{f'line {x.line}: ' if x.line else ''}{x.key}: {x.message}" for x in found)
        super().__init__(f"{source} cannot be met", lines)


@dataclass(frozen=True)
class PremiseDraft:
    """A premise with its faulty values left out, and what was wrong with them.

    The faults wait until the map has been tried too, so that a GM hears of everything at once.
    """

    premise: Premise = field(default_factory=Premise)
    faults: tuple[Problem, ...] = ()
    source: str = "The premise"
    text: str | None = None

    def refuse(self, more: Iterable[Problem] = ()) -> None:
        """Raise a PremiseError if there is any problem, the draft's own or one of these."""
        if problems := [*self.faults, *more]:
            outline = Outline(self.text, _tidy_key) if self.text else None
            found = dict.fromkeys(
                PremiseProblem(_line(outline, self._as_typed(x.keys)), place(x.keys), x.what)
                for x in problems
            )
            raise PremiseError(self.source, sorted(found, key=lambda one: one.line or 0))

    def _as_typed(self, keys: Keys) -> Keys:
        """What is under a misspelt key is checked under the right one, which the file lacks."""
        for slip in reversed(self.faults):
            if slip.meant_key and keys[: len(slip.keys)] == (*slip.keys[:-1], slip.meant_key):
                keys = (*slip.keys, *keys[len(slip.keys) :])
        return keys


def example_names() -> list[str]:
    return sorted(path.stem for path in EXAMPLES.glob("*.toml"))


def premise_path(typed: str | Path) -> Path:
    """A GM's file or, if there is none of that name, one of the premises that come with Hexbook."""
    path, name = Path(typed), "-".join(plain(str(typed)).removesuffix(".toml").split())
    if name in example_names() and not path.is_file():
        return EXAMPLES / f"{name}.toml"
    if not (path.exists() or path.suffix or len(path.parts) > 1):
        hint = did_you_mean(name, example_names()) or f" Ours are {listed(example_names())}."
        raise HexbookError(f'There is no file or premise called "{typed}".{hint}')
    return path


def read_premise(
    given: str | Path | Mapping[str, Any] | None, library: "Library", tone: str | None = None
) -> PremiseDraft:
    """From a path, the name of one of ours, or data in the file's shape. ``tone`` overrules it."""
    from generator.king.worldgen.premise.vetting import Vetting  # it imports the whole library

    source, text, data = "The premise", None, given or {}
    if isinstance(data, str | Path):
        source, text = str(data), read_text(premise_path(data), MEGABYTE)
        data = parse_toml(text, source)
    faults: list[Problem] = []
    premise = _salvaged(_tidied(data, (), faults) | ({"tone": tone} if tone else {}), faults)
    faults += Vetting(premise, library).problems()
    return PremiseDraft(premise, tuple(faults), source, text)


def _line(outline: Outline | None, keys: Keys) -> int | None:
    position = outline.position(keys) if outline else None
    return outline.text.count("\n", 0, position) + 1 if outline and position is not None else None


def _tidy_key(key: str) -> str:
    key = re.sub(r"[\s_-]+", "_", key.strip().lower())
    point = usual(key.replace("_", ""), lexicon().points)
    return point if point in POINTS else key


def _tidied(value: Any, keys: Keys, faults: list[Problem]) -> Any:
    """Data as people type it, in the model's shape. A form's empty fields are left out."""
    if len(keys) > DEEPEST:
        return value
    value = _in_full(value, keys) if keys else value
    if isinstance(value, list):
        return [_tidied(item, (*keys, index), faults) for index, item in enumerate(value)]
    if not isinstance(value, Mapping):
        return value
    table: dict[str, Any] = {}
    for typed, item in value.items():
        if (key := _tidy_key(str(typed))) in table:
            faults.append(Problem((*keys, key), "this is given twice, spelt in two ways."))
        elif item not in (None, ""):
            table[key] = _tidied(item, (*keys, key), faults)
    return table


def _in_full(value: Any, keys: Keys) -> Any:
    """What a short way of writing a value stands for, such as one word for a list of one."""
    match keys, value:
        case ["themes" | "without" | "without_words" | "names"], str():
            return [word for word in value.split(",") if word.strip()]
        case (
            (["places" | "factions" | "peoples" | "names"] | [*_, "against"]),
            (str() | Mapping()),
        ):
            return [value]
        case ((["villain"] | ["places" | "factions" | "peoples", int()]), str()):
            return {"name": value}
        case ((["names", int()] | ["peoples", int(), "names"]), list()):
            return {"places": value}
        case [*_, "where" | "at"], [int(col), int(row)]:
            return f"{col},{row}"
        case [*_, "where" | "at"], int():
            return f"{value:04}"
        case ["land", key], str() if key != "shape":
            return usual(plain(value), lexicon().grounds)
    return value


def _salvaged(data: dict[str, Any], faults: list[Problem]) -> Premise:
    """The premise without the values that the model refuses. A wish keeps its place in its list."""
    for _ in range(PASSES):
        try:
            return Premise.model_validate(data)
        except ValidationError as error:
            problems = explained(error, Premise, data)
        for problem in problems:
            keys = problem.keys
            while keys[1:] and inside(data, keys) is None:
                keys = keys[:-1]
            while isinstance(keys[-1], int) and not (keys[0] in TABLE_LISTS and len(keys) == 2):
                keys = keys[:-1]
            if (holder := inside(data, keys[:-1])) is None or inside(data, keys) is None:
                continue
            faults.append(
                problem if inside(data, problem.keys) is not None else problem._replace(keys=keys)
            )
            if isinstance(holder, list):
                holder[int(keys[-1])] = {}
            elif problem.meant_key:
                holder.setdefault(problem.meant_key, holder.pop(keys[-1]))
            else:
                del holder[keys[-1]]
    return Premise()
