"""Taking a campaign elsewhere."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli.console import announce_files
from generator.cli.options import OUTPUT, file_argument, output_option, stats_option

if TYPE_CHECKING:
    from generator.king.model.stat_table import StatTable


@click.command()
@file_argument
@output_option(".json, .csv or a folder for Obsidian")
@click.option("--players", is_flag=True, help="Only what the players may know.")
@click.option("--force", is_flag=True, help="Write even where a file of your own stands.")
@stats_option
def export(
    file: Path, output: Path | None, players: bool, force: bool, stats: "StatTable | str | None"
) -> None:
    """Write a campaign for other tools: JSON, a hex key as CSV, or Markdown notes.

    \b
    Example:
      hexbook export isles.toml -o isles.csv
    """
    from generator.king.exchange.exporting import export_campaign
    from generator.king.model.file import load
    from generator.king.rules.stat_lines import with_stats

    output = output or OUTPUT / (f"{file.stem}-players.json" if players else f"{file.stem}.json")
    campaign = with_stats(load(file), stats)
    written, spared, withheld = export_campaign(campaign, output, force, players)
    announce_files(written)
    for line in withheld:
        click.echo(line)
    for path in spared:
        click.echo(f"Left {click.format_filename(path)} as you changed it. --force replaces it.")


COMMANDS = [export]
