"""Planning a way."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli.options import BOOK_PAPERS, file_argument, print_options
from generator.cli.travel_options import (
    check_output,
    document_option,
    hand_over,
    json_option,
    mode_option,
    other_modes,
)

if TYPE_CHECKING:
    from generator.press.paper import PrintOptions


@click.command()
@file_argument
@click.argument("start", metavar="FROM")
@click.argument("goal", metavar="TO")
@mode_option
@json_option
@document_option
@print_options(BOOK_PAPERS)
def route(
    file: Path,
    start: str,
    goal: str,
    mode: str,
    as_json: bool,
    output: Path | None,
    options: "PrintOptions",
) -> None:
    """Find the fastest and the safest way between two hexes or named places.

    \b
    Example:
      hexbook route isles.toml FROM TO --mode mounted
    """
    from generator.king.books.journey.json_export import routes_json
    from generator.king.books.journey.terminal import Terminal
    from generator.king.model.file import load
    from generator.king.model.references import Resolver
    from generator.king.rules.pace import Mode
    from generator.king.rules.routes import plan_routes

    def pdf() -> bytes:
        from generator.king.books.journey.pages import print_ways

        return print_ways(ways, options)

    check_output(output)
    campaign = load(file)
    words = Resolver(campaign)
    with other_modes():
        ways = plan_routes(campaign, start, goal, Mode(mode))
    if not (output or as_json):
        Terminal(words).ways(ways)
    hand_over(output, as_json, lambda: routes_json(ways, words), pdf)


COMMANDS = [route]
