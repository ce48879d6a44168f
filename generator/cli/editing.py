"""Looking at a campaign, checking it, and having more of it written."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli.console import announce_files, show_paragraphs
from generator.cli.edits import edits, section
from generator.cli.options import (
    BOOK_PAPERS,
    PATH,
    choice,
    file_argument,
    library_option,
    optional_file_argument,
    print_options,
    stats_option,
)
from generator.core.words import counted

if TYPE_CHECKING:
    from generator.king.model.stat_table import StatTable
    from generator.king.play.edit import Operation
    from generator.press.paper import PrintOptions

PARTS = ("name", "town", "map", "table", "wild", "sea", "dressing", "street", "traffic", "biome")


@click.command("hex")
@file_argument
@click.argument("place", metavar="HEX")
@click.option("-o", "--output", type=PATH, help="Typeset it instead: .pdf or .svg.")
@stats_option
@print_options(BOOK_PAPERS)
def show_hex(
    file: Path,
    place: str,
    output: Path | None,
    stats: "StatTable | str | None",
    options: "PrintOptions",
) -> None:
    """Show a hex's entry, and what travel reads there.

    \b
    Example:
      hexbook hex isles.toml 12,7
    """
    from generator.king.books.views.hexes import hex_view
    from generator.king.books.views.plain_text import as_text
    from generator.king.books.views.viewer import Viewer
    from generator.king.model.file import load
    from generator.king.model.names import find_hex
    from generator.king.rules.stat_lines import with_stats

    campaign = with_stats(load(file), stats)
    if output is None:
        viewer = Viewer(campaign)
        show_paragraphs(as_text(viewer, hex_view(viewer, find_hex(campaign, place))))
        return
    from generator.king.books.campaign.printing import print_hex
    from generator.press.output import deliver, ending
    from generator.storage.writing import ensure_writable

    ending(output, (".pdf", ".svg"))
    ensure_writable(output)
    announce_files(deliver(print_hex(campaign, find_hex(campaign, place), options), output))


@click.command()
@edits(rolls=True)
@click.argument("hexes", metavar="[HEX]...", nargs=-1)
@click.option("--around", metavar="HEX", multiple=True, help="This hex and the land around it.")
@click.option(
    "--radius", type=click.IntRange(0, 10), default=1, help="How far around.  [default: 1]"
)
@click.option("--to", type=choice("stub", "full"), help="Go to this depth, and not by one step.")
def promote(hexes: tuple[str, ...], **options: Any) -> "Operation":
    """Take hexes from key line to stub to full entry.

    \b
    Example:
      hexbook promote isles.toml HEX
      hexbook promote isles.toml --around HEX
    """
    from generator.king.play.promote import promote

    return promote(*hexes, **options)


@click.command()
@edits(rolls=True)
@click.argument("what")
@click.argument("part", metavar="[PART]", type=choice(*PARTS), required=False)
@click.option("--force", is_flag=True, help="Even what is locked, or your own.")
def reroll(what: str, part: str | None) -> "Operation":
    """Roll a hex, a name, a table, a faction, a plot or a region's contents again.

    WHAT is a hex, anything's name, a biome, "history", "ruins", "below" or "weather". PART narrows
    it to its "name", to every "table" of it, or to one: wild, sea, dressing, street, traffic or
    biome. A settlement's "town" is its places, rumors and the like, and its "map" is its streets.

    \b
    Example:
      hexbook reroll isles.toml HEX
      hexbook reroll isles.toml HEX name
      hexbook reroll isles.toml weather
    """
    from generator.king.play.reroll import reroll

    return reroll(what, part)


@click.command()
@edits()
@click.argument("old")
@click.argument("new")
@click.option("--plural", help="A creature's plural.  [default: NEW and an s]")
def rename(old: str, new: str, plural: str | None) -> "Operation":
    """Give anything a new name, throughout the book.

    OLD is a name, an id, a hex or "world".

    \b
    Example:
      hexbook rename isles.toml HEX "the Drowned Court"
    """
    from generator.king.play.rename import rename

    return rename(old, new, plural=plural)


@click.command()
@edits(rolls=True)
@click.option("--plots", is_flag=True, help="Add plots too, on hexes where nothing is written.")
def fill(plots: bool) -> "Operation":
    """Generate whatever the things that you added by hand lack.

    \b
    Example:
      hexbook fill isles.toml
    """
    from generator.king.play.fill import fill

    return fill(plots=plots)


@click.command()
@optional_file_argument
@library_option
@click.option(
    "--strict", is_flag=True, help="Fail on gaps and likely slips too, not only on mistakes."
)
def check(file: Path | None, libraries: tuple[Path, ...], strict: bool) -> None:
    """Report every problem in a campaign file, or in a library of your own.

    \b
    Example:
      hexbook check isles.toml
    """
    from generator.king.play.check import check

    if not (file or libraries):
        raise click.ClickException("Name a campaign file to check, or a --library folder.")
    findings = check(file, libraries)
    mistakes, gaps, slips = findings.mistakes, findings.gaps, findings.likely_slips
    lines = [
        *section(counted(len(mistakes), "mistake"), mistakes),
        *section(f"{counted(len(gaps), 'gap')}, which `hexbook fill` closes", gaps),
        *section(f"{counted(len(slips), 'thing')} to look at", slips),
    ]
    click.echo("\n".join(lines) or "No problems found.")
    if mistakes or (strict and (gaps or slips)):
        raise SystemExit(1)


@click.command()
@file_argument
@click.option("--redo", is_flag=True, help="Bring back what the last undo replaced.")
def undo(file: Path, redo: bool) -> None:
    """Bring back any Hexbook file as it was before the last command that changed it.

    \b
    Example:
      hexbook undo isles.toml
    """
    from generator.storage import undo

    by_hand, last = (undo.redo(file), "undo") if redo else (undo.undo(file), "edit")
    click.echo(f"Restored {click.format_filename(file)} as it was before its last {last}.")
    if by_hand:
        click.echo("It had been changed by hand since, and that version is kept as:")
        click.echo(f"  {click.format_filename(by_hand)}")
        click.echo(f"`hexbook undo{'' if redo else ' --redo'}` brings it back.")


@click.command()
@click.option("-o", "--output", type=PATH, help="Write it to this .json file.")
def schema(output: Path | None) -> None:
    """Print the campaign file's JSON Schema, with which editors complete and check it.

    \b
    Example:
      hexbook schema -o campaign.schema.json
    """
    from generator.king.play.json_schema import schema_text
    from generator.storage.writing import write

    if output is None:
        click.echo(schema_text(), nl=False)
    elif output.suffix.lower() != ".json":
        raise click.BadParameter("name a file ending in .json.", param_hint="-o")
    else:
        write(output, schema_text())
        announce_files([output])


COMMANDS = [show_hex, promote, reroll, rename, fill, check, undo, schema]
