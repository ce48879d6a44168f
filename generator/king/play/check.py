"""Finds everything that is wrong with a campaign file or a library, and the line that it is on."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from generator.core.errors import HexbookError
from generator.core.grid import Hex
from generator.king.library.loading import Library, LibraryFile, library_paths, load_library
from generator.king.model.campaign import Campaign
from generator.king.model.file import tidy_key, unchecked
from generator.king.model.integrity import broken_links
from generator.king.play.gaps import gaps
from generator.king.play.lint import broken_references, broken_rules, likely_slips, tag_faults
from generator.storage.problems import MISSING, Keys, Problem, explained, inside
from generator.storage.reading import parse_toml, read_text
from generator.storage.toml_update import Outline

ATTEMPTS = 8
# What stands in for a required value that is bad or missing, so that its owner's id survives.
STAND_INS: dict[str | int, Any] = {
    **dict.fromkeys(("name", "seed", "text", "plural", "about", "secret"), "?"),
    **dict.fromkeys(("works", "mark", "cause"), "?"),
    "biome": "grassland",
    "type": "guild",
    "tier": 1,
    "tags": ["evil"],
    "rank": "ruin",
    "use": "game",
    "kind": "river",
    "hexes": ["1,1"],
    "sides": ["?", "?"],
    "mouths": [{"at": "1,1"}, {"at": "1,1"}],
}


def salvaged(data: dict[str, Any]) -> tuple[Campaign | None, list[Problem]]:
    """The campaign with each bad value corrected, left out or stood in for, and what was bad.

    A misspelt key hides what is under it, which is checked on the next attempt.
    """
    data = deepcopy(data)
    found: list[Problem] = []
    hidden: list[Keys] = [()]
    for _ in range(ATTEMPTS):
        try:
            return Campaign.model_validate(data), found
        except ValidationError as error:
            problems = explained(error, Campaign, data)
        found += (one for one in problems if any(_is_within(one.keys, keys) for keys in hidden))
        hidden = [(*one.keys[:-1], one.meant_key) for one in problems if one.meant_key]
        for problem in reversed(problems):
            _mend(data, problem)
    return None, found


def _is_within(keys: Keys, outer: Keys) -> bool:
    return keys[: len(outer)] == outer


def _mend(data: dict[str, Any], problem: Problem) -> None:
    keys = problem.keys
    holder, key = inside(data, keys[:-1]), keys[-1]
    if keys[0] == "house":
        data.pop("house", None)
    elif problem.meant_key and isinstance(holder, dict):
        holder.setdefault(problem.meant_key, holder.pop(key))
    elif problem.meant_value and inside(holder, [key]):
        holder[key] = problem.meant_value
    elif keys in (("columns",), ("rows",)) and isinstance(data.get("hexes"), dict):
        places = filter(None, map(Hex.match, data["hexes"]))
        last = max(places, default=Hex(1, 1))
        data[str(key)] = last.row if key == "rows" else last.col
    elif problem.what != MISSING:
        _drop(data, keys)
    elif key in STAND_INS and isinstance(holder, dict) and "effect" not in keys:
        holder[key] = STAND_INS[key]
    elif keys[:-1]:
        _drop(data, keys[:-1])


def _drop(data: dict[str, Any], keys: Keys) -> None:
    holder = inside(data, keys[:-1])
    if isinstance(holder, dict | list) and inside(holder, keys[-1:]) is not None:
        del holder[keys[-1]]  # type: ignore[arg-type]


@dataclass
class Findings:
    """Only mistakes stop a campaign from being right. It prints with gaps and likely slips."""

    mistakes: list[str] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)
    likely_slips: list[str] = field(default_factory=list)


def check(path: Path | None, folders: tuple[Path, ...]) -> Findings:
    """What is wrong with a campaign file, with some library folders, or with both."""
    findings = Findings()
    for file in (file for folder in folders for file in library_paths(folder)):
        findings.mistakes += _library_mistakes(file)
    library = load_library(() if findings.mistakes else folders)
    if path:
        _check_campaign(path, library, findings)
    return findings


def _check_campaign(path: Path, library: Library, findings: Findings) -> None:
    text = read_text(path)
    campaign, mistakes = salvaged(unchecked(text, str(path)))
    if campaign:
        mended = [_value_of(one) for one in mistakes if not (one.meant_key or one.meant_value)]
        later = [*broken_links(campaign), *broken_rules(campaign), *broken_references(campaign)]
        mistakes += _apart_from(mended, later)
        findings.gaps += _located(path, text, _apart_from(mended, gaps(campaign)))
        findings.likely_slips += _located(
            path, text, _apart_from(mended, likely_slips(campaign, library))
        )
    findings.mistakes += _located(path, text, mistakes)


def _value_of(problem: Problem) -> Keys:
    """The value that a problem spoils: the whole list, if it is with an item."""
    return problem.keys[:-1] if isinstance(problem.keys[-1], int) else problem.keys


def _apart_from(mended: list[Keys], problems: Iterable[Problem]) -> Iterator[Problem]:
    """Those that cannot be the mere effect of leaving a bad value out."""
    spoilt = set(mended)
    for problem in problems:
        if not any(problem.keys[: size + 1] in spoilt for size in range(len(problem.keys))):
            yield problem


def _library_mistakes(path: Path) -> list[str]:
    try:
        text = read_text(path)
        data = parse_toml(text, str(path))
    except HexbookError as error:
        return [str(error)]
    try:
        pieces = LibraryFile.model_validate(data)
    except ValidationError as error:
        return _located(path, text, explained(error, LibraryFile, data), data)
    faults = (
        Problem((pool, index, "tags"), fault)
        for pool in ("factions", "menaces")
        for index, card in enumerate(getattr(pieces, pool))
        for fault in tag_faults(card.type, card.tags)
    )
    return _located(path, text, faults, data)


def _located(path: Path, text: str, problems: Iterable[Problem], data: object = None) -> list[str]:
    """In the order of the file, each as ``file:line: place: problem``."""
    if not (problems := list(problems)):
        return []
    outline = Outline(text, tidy_key)
    starts = [0, *(match.end() for match in re.finditer("\n", text))]
    lines = [(bisect(starts, outline.position(one.keys) or 0), one) for one in problems]
    return [f"{path}:{line}: {one.told(data)}" for line, one in sorted(lines, key=lambda x: x[0])]
