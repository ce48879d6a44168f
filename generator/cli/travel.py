"""Playing a journey, or one check of it."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli.console import announce_seed
from generator.cli.edits import report_of_time
from generator.cli.options import (
    BOOK_PAPERS,
    choice,
    file_argument,
    library_option,
    print_options,
    seed_option,
)
from generator.cli.travel_options import (
    ask_die,
    ask_option,
    check_output,
    document_option,
    hand_over,
    json_option,
    mode_option,
    other_modes,
    party_option,
)

if TYPE_CHECKING:
    from generator.press.paper import PrintOptions

MOST_DAYS = 365
SEASONS = choice("spring", "summer", "autumn", "winter")


@click.command()
@file_argument
@click.argument("places", metavar="[FROM] TO", nargs=-1, required=True)
@click.option("--season", type=SEASONS, help="[default: the calendar's]")
@mode_option
@party_option
@click.option("--safest", is_flag=True, help="Take the safest way, not the fastest.")
@click.option("--forced-march", is_flag=True, help="Make one every day that it gains a hex.")
@click.option(
    "--stop",
    type=choice("never", "hungry", "always"),
    default="never",
    show_default=True,
    help="When to give up a hex to forage or hunt.",
)
@click.option(
    "--when-lost", type=choice("climb", "backtrack", "press-on"), default="climb", show_default=True
)
@click.option("--outside", is_flag=True, help="Camp outside settlements and steadings.")
@click.option("--walls", is_flag=True, help="Camp behind walls.")
@click.option("--leader", metavar="NAME", help="Who navigates this time.")
@click.option("--do", "tasks", metavar="NAME=ACTIVITY", multiple=True, help="Such as Wren=hunt.")
@click.option("--days", type=click.IntRange(1, MOST_DAYS), help="Play no more than so many.")
@ask_option
@click.option("--save", is_flag=True, help="Keep the party and its map, and pass the days.")
@seed_option
@library_option
@json_option
@document_option
@print_options(BOOK_PAPERS)
def travel(
    file: Path,
    places: tuple[str, ...],
    party_path: Path | None,
    leader: str | None,
    tasks: tuple[str, ...],
    safest: bool,
    ask: bool,
    save: bool,
    seed: str | None,
    libraries: tuple[Path, ...],
    as_json: bool,
    output: Path | None,
    options: "PrintOptions",
    **orders: Any,
) -> None:
    """Play a journey day by day, and log every roll.

    Leave out FROM to go on from where --save left the party. With FROM the same as TO, it stays
    there. Without --party, the party saved beside FILE travels, or else a default one.

    \b
    Example:
      hexbook travel isles.toml FROM TO --season autumn -o journey.pdf
      hexbook travel isles.toml FROM TO --days 1 --ask --save
    """
    from generator.king.books.journey.json_export import journey_json
    from generator.king.books.journey.terminal import Terminal
    from generator.king.library.loading import load_library
    from generator.king.model.file import load
    from generator.king.model.references import Resolver
    from generator.king.play import journeys
    from generator.king.play.saving import edit_file
    from generator.king.rules.journey.course import Orders
    from generator.king.rules.routes import Aim

    def pdf() -> bytes:
        from generator.king.books.journey.pages import print_journey

        return print_journey(journey, used_seed, options)

    *starts, goal = places
    if len(starts) > 1:
        raise click.ClickException("Give FROM and TO, and put a name of several words in quotes.")
    check_output(output)
    campaign, (party, kept, is_default) = load(file), journeys.find_party(file, party_path)
    try:
        with other_modes():
            trip = journeys.plan_trip(
                campaign,
                party,
                start=starts[0] if starts else None,
                goal=goal,
                orders=Orders(aim=Aim.SAFEST if safest else Aim.FASTEST, **orders),
                leader=leader,
                activities=dict(map(_name_and_activity, tasks)),
            )
    except journeys.NoStartError as error:
        raise click.ClickException(f"{error} Give both FROM and TO.") from None
    if save:
        journeys.check_keepable(file, kept)
    used_seed, words = announce_seed(seed, err=as_json), Resolver(campaign)
    terminal, live = Terminal(words, err=as_json), ask or not (output or as_json)
    if live:
        terminal.opening(trip, "house values†" if is_default else click.format_filename(kept))
    journey = journeys.travel(
        trip, used_seed, ask=ask_die if ask else None, listener=terminal.event if live else None
    )
    if live or not as_json:
        terminal.ending(journey, footnote=live)
    hand_over(output, as_json, lambda: journey_json(journey, used_seed, words), pdf)
    if save:
        library = partial(load_library, libraries)
        account = edit_file(file, journeys.keep(journey), library=library, party_path=kept)
        click.echo("".join(f"{line}\n" for line in report_of_time(account)), nl=False, err=as_json)
        party_name, campaign_name = map(click.format_filename, (kept, file))
        terminal.say(f"Saved the party in {party_name}, and its explored hexes in {campaign_name}.")


@click.command()
@file_argument
@click.argument("place", metavar="HEX")
@click.option("--camp", is_flag=True, help="Roll the camp die, not the day die.")
@click.option("--outside", is_flag=True, help="Camp outside the settlement or steading.")
@click.option("--below", is_flag=True, help="On a way below the hex.")
@click.option("--hit", is_flag=True, help="Take the die as having hit.")
@party_option
@ask_option
@seed_option
@json_option
def encounter(
    file: Path,
    place: str,
    party_path: Path | None,
    ask: bool,
    seed: str | None,
    as_json: bool,
    **how: bool,
) -> None:
    """Roll one check in a hex, by day or at camp, and say what is met.

    With --party, or a party saved beside FILE, its watch saves against surprise.

    \b
    Example:
      hexbook encounter isles.toml HEX --camp
    """
    from generator.king.books.journey.json_export import check_json
    from generator.king.books.journey.terminal import Terminal
    from generator.king.model.file import load
    from generator.king.model.references import Resolver
    from generator.king.play import journeys

    campaign, (party, _, is_default) = load(file), journeys.find_party(file, party_path)
    words = Resolver(campaign)
    seed, terminal = announce_seed(seed, err=as_json), Terminal(words, err=as_json)
    day = journeys.encounter(
        campaign,
        place,
        seed,
        party=None if is_default else party,
        ask=ask_die if ask else None,
        listener=terminal.line if ask or not as_json else None,
        **how,
    )
    if as_json:
        click.echo(check_json(day, seed, words), nl=False)
    else:
        terminal.footnote()


def _name_and_activity(task: str) -> tuple[str, str]:
    name, equals, activity = task.rpartition("=")
    if not equals:
        raise click.ClickException(f'"{task}" should be NAME=ACTIVITY, such as Wren=hunt.')
    return name, activity


COMMANDS = [travel, encounter]
