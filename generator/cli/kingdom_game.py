"""The commands of a table's running game. Nothing is said until it has been saved."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli.console import announce_files, announce_seed
from generator.cli.kingdom import bliss_exit_option, kingdom, start_option
from generator.cli.options import (
    OUTPUT,
    PATH,
    Decorator,
    choice,
    file_argument,
    force_option,
    optional_file_argument,
    print_options,
    seed_option,
)
from generator.cli.roster import roster_options

if TYPE_CHECKING:
    from generator.fae.paths.game import KingdomGame
    from generator.fae.paths.turns import TurnDice, TurnReport
    from generator.press.paper import PrintOptions

Faces = tuple[int, ...]

turn_seed_option = click.option("--seed", help="Any text.  [default: the game's]")


def dice_option(flag: str, example: str, meaning: str) -> Decorator:
    """An option that may be repeated, and reaches the command as all its dice in order."""

    def faces(context: object, option: object, given: Sequence[str]) -> Faces:
        if not all(re.fullmatch(r" *[0-9]{1,2}([, ]+[0-9]{1,2})* *", typed) for typed in given):
            raise click.BadParameter(f"give each die's face, such as {example}.")
        return tuple(map(int, re.findall("[0-9]+", " ".join(given))))

    return click.option(flag, multiple=True, metavar=example, callback=faces, help=meaning)


def _turn_dice(
    game: "KingdomGame | None", seed: str | None, roll: Faces = (), greeting: Faces = ()
) -> "TurnDice":
    from generator.fae.paths.turns import TurnDice

    return TurnDice(
        announce_seed(game.terms.seed if game and seed is None else seed), roll, greeting
    )


@contextmanager
def _playing(file: Path) -> Iterator["KingdomGame"]:
    from generator.fae.paths.game_file import GAME
    from generator.storage.documents import editing

    with editing(GAME, file) as draft:
        yield draft.value


def _tell(report: "TurnReport") -> None:
    click.echo("\n".join(report.lines))


def _mark(file: Path, players: str, trait: str, held: bool) -> None:
    from generator.fae.paths.game import set_trait

    with _playing(file) as game:
        set_trait(group := game.group([players]), trait, held)
    click.echo("\n".join(map(game.whereabouts, group)))


SEASONS = choice("spring", "summer", "fall", "winter")


@kingdom.command()
@file_argument
@roster_options
@click.option("--tracker", multiple=True, metavar="ANN,BO", help="Who are Trackers.")
@click.option("--strider", multiple=True, metavar="ANN,BO", help="Who have an extra move a day.")
@click.option("--short-legs", multiple=True, metavar="ANN,BO", help="Who move once a day.")
@click.option("--enduring", multiple=True, metavar="ANN,BO", help="Who may do one thing all day.")
@click.option("--season", type=SEASONS, default="spring", show_default=True)
@start_option
@bliss_exit_option
@seed_option
@force_option
def new(
    file: Path,
    players: list[str],
    season: str,
    start: str | None,
    bliss_exit: bool,
    seed: str | None,
    force: bool,
    **traits: Iterable[str],
) -> None:
    """Begin a game, kept in FILE.

    \b
    Example:
      hexbook kingdom new table.toml --players Ann,Bo,Cy --start Silent
    """
    from generator.fae.paths.exploring import PathOptions
    from generator.fae.paths.game import FaeSeason, new_game, welcome
    from generator.fae.paths.game_file import save
    from generator.fae.rules.locations import start_named
    from generator.storage.writing import refuse_to_overwrite

    if not players:
        raise click.UsageError("Say who is playing, with --players, --roster or --count.")
    refuse_to_overwrite(file, force)
    terms = PathOptions(announce_seed(seed), start_named(start), bliss_exit)
    game = new_game(terms, players, FaeSeason(season), traits)
    save(game, file)
    click.echo("\n".join(map(welcome, game.players)))
    announce_files([file])


@kingdom.command()
@file_argument
@click.argument("players")
@click.option("--start", metavar="LOCATION", help="Where they start.  [default: as the table did]")
@click.option("--tracker", is_flag=True, help="They are Trackers.")
@click.option("--strider", is_flag=True, help="They have an extra move a day.")
@click.option("--short-legs", is_flag=True, help="They move once a day.")
@click.option("--enduring", is_flag=True, help="They may do one thing all day.")
def join(file: Path, players: str, start: str | None, **traits: bool) -> None:
    """Seat more PLAYERS at a game. Nobody else's path or dice change.

    \b
    Example:
      hexbook kingdom join table.toml Di --start Furnace
    """
    from generator.fae.paths.game import set_trait, welcome
    from generator.fae.rules.locations import start_named
    from generator.storage.roster import typed

    with _playing(file) as game:
        joined = [game.join(name, start_named(start)) for name in typed(players)]
        for trait, held in traits.items():
            set_trait(joined, trait, held)
    click.echo("\n".join(map(welcome, joined)))


@kingdom.command()
@file_argument
@click.argument("players")
@click.option("--off", is_flag=True, help="Take the trait away.")
def tracker(file: Path, players: str, off: bool) -> None:
    """Mark PLAYERS as Trackers, who Return from Bliss and along others' paths.

    \b
    Example:
      hexbook kingdom tracker table.toml Bo
    """
    _mark(file, players, "Tracker", not off)


@kingdom.command()
@file_argument
@click.argument("players")
@click.argument("trait", nargs=-1, required=True)
@click.option("--off", is_flag=True, help="Take the trait away.")
def trait(file: Path, players: str, trait: tuple[str, ...], off: bool) -> None:
    """Give PLAYERS a TRAIT that changes travel: Tracker, Strider, Short Legs or Enduring.

    \b
    Example:
      hexbook kingdom trait table.toml Bo Strider
    """
    _mark(file, players, " ".join(trait), not off)


@kingdom.command()
@file_argument
@click.argument("number", type=click.IntRange(1, 1_000_000), required=False)
@click.option("--season", type=SEASONS, help="The season from now on.")
def day(file: Path, number: int | None, season: str | None) -> None:
    """Begin the next day, or day NUMBER.

    \b
    Example:
      hexbook kingdom day table.toml --season summer
    """
    from generator.fae.paths.game import FaeSeason

    with _playing(file) as game:
        game.dawn(number, FaeSeason(season) if season else None)
    click.echo(f"{game.date}.")


@kingdom.command()
@file_argument
def show(file: Path) -> None:
    """Say what day it is, where everyone stands, and where they may go.

    \b
    Example:
      hexbook kingdom show table.toml
    """
    from generator.fae.paths.game_file import load

    game = load(file)
    click.echo("\n".join([f"{game.date}.", *(game.whereabouts(one) for one in game.players)]))


roll_option = dice_option("--roll", "3,5", "Your own d6,d6. Repeat it for a re-roll.")
greeting_option = dice_option(
    "--greeting", "4,2", "Your own dice for who greets, how many, and doing what."
)
with_option = click.option(
    "--with", "followers", multiple=True, metavar="BO,CY", help="Those whom they guide."
)


@kingdom.command()
@file_argument
@click.argument("player")
@roll_option
@greeting_option
@with_option
@click.option("--forced", is_flag=True, help="By Eternal Dance, which bars the way back.")
@turn_seed_option
def move(
    file: Path,
    player: str,
    roll: Faces,
    greeting: Faces,
    followers: tuple[str, ...],
    forced: bool,
    seed: str | None,
) -> None:
    """PLAYER Moves Along, to wherever the d6,d6 table says.

    \b
    Example:
      hexbook kingdom move table.toml Ann --roll 3,5
    """
    from generator.fae.paths import turns

    with _playing(file) as game:
        rolls = _turn_dice(game, seed, roll, greeting)
        report = turns.move(game, game.player(player), game.group(followers), rolls, forced)
    _tell(report)


@kingdom.command("return")
@file_argument
@click.argument("player")
@click.argument("location", nargs=-1)
@greeting_option
@with_option
@turn_seed_option
def return_(
    file: Path,
    player: str,
    location: tuple[str, ...],
    greeting: Faces,
    followers: tuple[str, ...],
    seed: str | None,
) -> None:
    """PLAYER Returns to a known adjacent LOCATION, one of those that `show` lists.

    \b
    Example:
      hexbook kingdom return table.toml Ann LOCATION
    """
    from generator.fae.paths import turns
    from generator.fae.rules.locations import location_named

    place = location_named(" ".join(location)) if location else None
    with _playing(file) as game:
        rolls = _turn_dice(game, seed, greeting=greeting)
        report = turns.go_back(game, game.player(player), game.group(followers), place, rolls)
    _tell(report)


@kingdom.command()
@file_argument
@click.argument("players")
@click.argument("location", nargs=-1)
@click.option("--by", metavar="PLAYER", help="The guide.  [default: someone the GM plays]")
@roll_option
@greeting_option
@turn_seed_option
def guide(
    file: Path,
    players: str,
    location: tuple[str, ...],
    by: str | None,
    roll: Faces,
    greeting: Faces,
    seed: str | None,
) -> None:
    """PLAYERS are guided to LOCATION, which adds no link to their paths.

    A player who guides Returns to LOCATION, or Moves Along if none is given. Any other guide
    leads wherever the GM says.

    \b
    Example:
      hexbook kingdom guide table.toml Bo,Cy --by Ann
      hexbook kingdom guide table.toml Bo Oak Wood
    """
    from generator.fae.paths import turns
    from generator.fae.rules.locations import location_named

    place = location_named(" ".join(location)) if location else None
    with _playing(file) as game:
        leader = None if by is None else game.player(by)
        rolls = _turn_dice(game, seed, roll, greeting)
        report = turns.guided(game, game.group([players]), leader, place, rolls)
    _tell(report)


@kingdom.command()
@file_argument
@click.argument("players")
def faelight(file: Path, players: str) -> None:
    """PLAYERS hear Faelight, and lose every link of the place where they stand.

    \b
    Example:
      hexbook kingdom faelight table.toml Ann,Bo
    """
    from generator.fae.paths import turns

    with _playing(file) as game:
        report = turns.faelight(game.group([players]))
    _tell(report)


@kingdom.command("map")
@optional_file_argument
@click.argument("players", required=False)
@click.option("--places", metavar="OAK,BLISS,SALT", help="Its three places.  [default: rolled]")
@dice_option("--roll", "3,5", "Your own d6,d6. Repeat it for each place, and for a re-roll.")
@turn_seed_option
@click.option("-o", "--output", type=PATH, help="Print it as a handout: .pdf, .svg or a folder.")
@print_options()
def map_(
    file: Path | None,
    players: str | None,
    places: str | None,
    roll: Faces,
    seed: str | None,
    output: Path | None,
    options: "PrintOptions",
) -> None:
    """PLAYERS in the game in FILE read a map of three places. With no FILE, only print one.

    \b
    Example:
      hexbook kingdom map --places Oak,Bliss,Salt -o found.pdf
      hexbook kingdom map table.toml Ann -o found.pdf
    """
    from generator.fae.paths import turns

    if file and players is None:
        raise click.UsageError("Say which PLAYERS read the map. For a handout alone, give no FILE.")
    if places is not None and roll:
        raise click.UsageError("--roll cannot be used with --places.")
    with _playing(file) if file else nullcontext() as game:
        readers = game.group([players or ""]) if game else []
        if places is None:
            report = turns.find_map(game, readers, rolls=_turn_dice(game, seed, roll))
        else:
            report = turns.find_map(game, readers, places.split(","))
        written = []
        if output or not file:
            from generator.fae.sheets.kingdom import print_found_map

            written = print_found_map(
                report.map_places, output or OUTPUT / "found-map.pdf", options
            )
    _tell(report)
    announce_files(written)


@kingdom.command()
@file_argument
@click.argument("player")
@dice_option("--roll", "5,2", "Your own dice: for treasure, hazard and which arms.")
@click.option("--leave", is_flag=True, help="The treasure stays where it is.")
@turn_seed_option
def search(file: Path, player: str, roll: Faces, leave: bool, seed: str | None) -> None:
    """PLAYER has made a Search: roll the treasure and the hazard where they stand.

    That must be a forest, a heath, a mountain or a cavern.

    \b
    Example:
      hexbook kingdom search table.toml PLAYER --roll 5,2
    """
    from generator.fae.paths import turns

    with _playing(file) as game:
        report = turns.search(game, game.player(player), _turn_dice(game, seed, roll), leave)
    _tell(report)


COMMANDS = [kingdom]
