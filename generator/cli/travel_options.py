"""What `route`, `travel` and `encounter` share: their options, the table's dice, and output."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from generator.cli.console import announce_files
from generator.cli.options import PATH, choice

# Real dice show their highest face as 0 or 00.
ZERO_IS_HIGHEST = (10, 100)

mode_option = click.option(
    "--mode",
    type=choice("foot", "mounted", "boat", "sail", "below"),
    default="foot",
    show_default=True,
    help="How the party travels. It walks wherever that cannot help.",
)
party_option = click.option(
    "--party", "party_path", type=PATH, help="A party file: see `hexbook party`."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, and nothing else.")
ask_option = click.option("--ask", is_flag=True, help="Ask for the table's real dice.")
document_option = click.option("-o", "--output", type=PATH, help="Write a .pdf or .json file.")


@contextmanager
def other_modes() -> Iterator[None]:
    """Where there is no route, say which modes to try."""
    from generator.core.errors import HexbookError
    from generator.king.rules.routes import NoRouteError

    try:
        yield
    except NoRouteError as error:
        flags = " or ".join(f"--mode {mode}" for mode in error.modes)
        raise HexbookError(f"{error} Try {flags}." if flags else str(error)) from None


def check_output(output: Path | None) -> None:
    """Refuse what cannot be written before any dice are asked for."""
    if output:
        from generator.press.output import ending
        from generator.press.typeset import load_weasyprint
        from generator.storage.writing import ensure_writable

        if ending(output, (".pdf", ".json")) == ".pdf":
            load_weasyprint()
        ensure_writable(output)


def hand_over(
    output: Path | None, as_json: bool, json: Callable[[], str], pdf: Callable[[], bytes]
) -> None:
    """Write the file and print the JSON, as far as each was asked for."""
    from generator.storage.writing import write

    if output:
        write(output, pdf() if output.suffix.lower() == ".pdf" else json())
    if as_json:
        click.echo(json(), nl=False)
    elif output:
        announce_files([output])


def ask_die(die: int, purpose: str, otherwise: int) -> int:
    """Ask the table for a real die. Enter leaves it to the seed."""
    faces = click.IntRange(0 if die in ZERO_IS_HIGHEST else 1, die)
    question = f"    d{die} for {purpose}"
    return click.prompt(question, otherwise, type=faces, show_default=False, err=True) or die
