"""Making a campaign."""

import functools
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli.console import announce_files, announce_seed
from generator.cli.options import (
    PATH,
    Command,
    choice,
    file_argument,
    force_option,
    library_option,
    seed_option,
)

if TYPE_CHECKING:
    from generator.king.model.campaign import Campaign
    from generator.king.worldgen.options import WorldOptions
    from generator.king.worldgen.premise.reading import PremiseDraft

LANDS = ("coast", "continent", "inland", "islands")
CLIMATES = ("temperate", "cold", "arid", "tropical")
TONES = ("mixed", "grim", "wondrous", "wry", "plain")
MAP_OPTIONS = ("size", "land", "climate", "regions", "premise", "avoid")
WORLD_OPTIONS = (*MAP_OPTIONS, "tone", "seed", "libraries")


def parse_size(size: str) -> tuple[int, int]:
    from generator.king.worldgen.options import size_in

    if not (found := size_in(size)):
        raise click.BadParameter("give columns and rows, such as 30x20.", param_hint="--size")
    return found


def premise_options(command: Command) -> Command:
    """Add --premise and --tone, which reach the command as ``draft``, and --avoid."""

    @click.option(
        "--premise",
        type=PATH,
        metavar="FILE",
        help="The world that you have in mind, or the name of one of ours.",
    )
    @click.option("--tone", type=choice(*TONES), help=f"[default: {TONES[0]}]")
    @click.option(
        "--avoid",
        multiple=True,
        type=PATH,
        metavar="OLD.toml",
        help="Leave out what an earlier campaign used. May be repeated.",
    )
    @functools.wraps(command)
    def with_premise(
        premise: Path | None, tone: str | None, avoid: tuple[Path, ...], **rest: Any
    ) -> Any:
        from generator.king.worldgen.premise.reading import PremiseDraft

        draft = PremiseDraft()
        used: tuple[str, ...] = ()
        if premise or tone or avoid:  # the library is slow to import, and a reprint needs none
            from generator.king.library.author import pieces_used
            from generator.king.library.loading import load_library
            from generator.king.model.file import load
            from generator.king.worldgen.premise.reading import read_premise

            if premise or tone:
                draft = read_premise(premise, load_library(rest["libraries"]), tone)
            used = pieces_used(map(load, avoid))
        return command(draft=draft, avoid=used, **rest)

    return with_premise


def world_options(command: Command) -> Command:
    """Add the options that shape a new world, which reach the command as ``settings``."""

    @click.option("--size", help="From 8x6 to 120x80 hexes.  [default: 30x20]")
    @click.option("--land", type=choice(*LANDS), help=f"[default: {LANDS[0]}]")
    @click.option("--climate", type=choice(*CLIMATES), help=f"[default: {CLIMATES[0]}]")
    @click.option("--regions", type=int, help="4 to 8, or 0 for none.  [default: by size]")
    @premise_options
    @functools.wraps(command)
    def with_settings(
        size: str | None,
        land: str | None,
        climate: str | None,
        regions: int | None,
        draft: "PremiseDraft",
        avoid: tuple[str, ...],
        **rest: Any,
    ) -> Any:
        from generator.king.model.vocabulary import Climate, Land
        from generator.king.worldgen.options import WorldOptions

        settings = WorldOptions.around(
            draft,
            (None, None) if size is None else parse_size(size),
            Land(land) if land else None,
            Climate(climate) if climate else None,
            regions,
            avoid,
        )
        return command(settings=settings, **rest)

    return with_settings


def new_world(
    seed: str | None, settings: "WorldOptions", libraries: tuple[Path, ...]
) -> "Campaign":
    from generator.king.library.loading import load_library
    from generator.king.worldgen.recipe import generate
    from generator.king.worldgen.scene_choice import remark_on_repeats

    library = load_library(libraries)
    campaign = generate(announce_seed(seed), settings, library)
    if remark := remark_on_repeats(campaign):
        click.echo(remark, err=True)
    return campaign


def announce_premise(campaign: "Campaign", libraries: tuple[Path, ...]) -> None:
    """Say where each thing of a new world's premise went."""
    from generator.king.library.loading import load_library
    from generator.king.worldgen.premise.account import account_of_premise

    for line in account_of_premise(campaign, load_library(libraries)):
        click.echo(line)


@click.command()
@file_argument
@world_options
@seed_option
@library_option
@force_option
def new(
    file: Path, settings: "WorldOptions", seed: str | None, libraries: tuple[Path, ...], force: bool
) -> None:
    """Make a world, and save it as a campaign file.

    \b
    Example:
      hexbook new isles.toml --land islands --climate cold --seed heron
    """
    from generator.king.model.file import save
    from generator.storage.writing import ensure_writable, refuse_to_overwrite

    refuse_to_overwrite(file, force)
    ensure_writable(file)
    campaign = new_world(seed, settings, libraries)
    save(campaign, file)
    announce_files([file])
    announce_premise(campaign, libraries)


@click.command()
@file_argument
@click.option("--from", "example", metavar="NAME", help="Start from one of ours, such as wyrmfell.")
@library_option
@force_option
def premise(file: Path, example: str | None, libraries: tuple[Path, ...], force: bool) -> None:
    """Write a premise to fill in, with every word that it accepts.

    \b
    Example:
      hexbook premise fens.toml
    """
    from generator.king.library.loading import load_library
    from generator.king.worldgen.premise.form import blank_form
    from generator.king.worldgen.premise.reading import premise_path
    from generator.storage.reading import read_text
    from generator.storage.writing import refuse_to_overwrite, write

    refuse_to_overwrite(file, force)
    write(
        file, read_text(premise_path(example)) if example else blank_form(load_library(libraries))
    )
    announce_files([file])


COMMANDS = [new, premise]
