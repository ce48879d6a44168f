"""What every command that changes a campaign shares: applying an operation, and the report."""

import functools
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli.options import Command, Decorator, file_argument, library_option, seed_option
from generator.core.errors import HexbookError
from generator.core.memory import collector_paused

if TYPE_CHECKING:
    from generator.king.play.account import Account

# What the command line adds to an event or a refusal, by the name of its type.
WAYS_OUT = {
    "KeyLineError": "`hexbook promote` writes it up.",
    "NameNotRolledError": "Use `hexbook rename`.",
    "NowWithoutEffect": "--effect gives it one to move.",
    "OwnPlanError": "--force replaces it.",
    "PartsKept": "--force rolls that too.",
    "PluralSet": "--plural sets another.",
    "ProtectedError": "Use --force to roll over it.",
    "StillCorrupted": "To lift that, undo and --cleanse.",
    "TableSpared": "--force rolls them.",
    "UnnamedNowError": "Name it with --now.",
}


def edits(rolls: bool = False, in_play: bool = False) -> Decorator:
    """Add FILE to a command that returns an operation, apply that to the file, and report.

    A command that ``rolls`` takes --seed and --library. After a change made ``in_play``, it is
    news too that nothing moved or went stale.
    """

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        @collector_paused()
        def with_file(
            file: Path,
            seed: str | None = None,
            libraries: tuple[Path, ...] = (),
            force: bool = False,
            **rest: Any,
        ) -> None:
            from generator.king.library.loading import load_library
            from generator.king.play.saving import edit_file

            library = functools.partial(load_library, libraries)
            try:
                account = edit_file(file, command(**rest), seed=seed, library=library, force=force)
            except HexbookError as error:
                raise HexbookError(_with_way_out(str(error), error)) from None
            click.echo("\n".join(report(account, file, in_play)))

        return file_argument(seed_option(library_option(with_file)) if rolls else with_file)

    return decorate


def report(account: "Account", file: Path, in_play: bool = False) -> Iterator[str]:
    """What was done, what was written, what moved, and what may be stale."""
    from generator.king.play.wording import describe

    told, name = describe(account), click.format_filename(file)
    if account.seed is not None:
        yield f"Seed: {account.seed}"
    yield from map(_with_way_out, told.said, account.events)
    if account.party and not account.changes:
        return
    if not account.changes:
        yield f"Nothing changed in {name}."
        return
    yield from section(f"Changed in {name}", told.changed)
    yield from section("Numbers that moved", told.moved)
    if in_play and not told.moved:
        yield "No number moved."
    yield from section("Prose that may now be stale", told.stale)
    if in_play and not told.stale:
        yield "No prose is made stale."


def report_of_time(account: "Account") -> Iterator[str]:
    """After days have passed: what happened, what moved, and what of the GM's it contradicts."""
    from generator.king.play.wording import describe

    told = describe(account)
    yield from dict.fromkeys(told.said)
    yield from section("Numbers that moved", told.moved)
    yield from section("Prose that may now be stale", told.stale)


def section(heading: str, lines: Iterable[str]) -> list[str]:
    """Some lines indented under a heading, or nothing if there are none."""
    indented = [f"  {line}" for line in lines]
    return [f"{heading}:", *indented] if indented else []


def _with_way_out(text: str, about: object) -> str:
    return " ".join(filter(None, [text, WAYS_OUT.get(type(about).__name__)]))
