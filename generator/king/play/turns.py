"""Plays a region's turn†, whose dice are in `rules.turn`. `menaces` has the menace's part."""

from random import Random

from generator.core.dice import roll
from generator.core.grid import Hex
from generator.king.library.chronicle_schema import Occasion
from generator.king.model.chronicle import Happening, UpheavalKind, Weight
from generator.king.model.references import escaped, refer
from generator.king.play import upheavals
from generator.king.play.chronicle import cast_at, choose_tiding, record, tell
from generator.king.play.edit import Edit
from generator.king.play.menaces import chief_place, menace_moves
from generator.king.play.mentions import citing, restamped
from generator.king.play.ownership import is_our_person
from generator.king.play.people import kill
from generator.king.play.region_lines import change_ruler, lay_now, shift_unrest
from generator.king.rules import turn
from generator.king.rules.daggers import DAGGER
from generator.king.rules.regions import BRINK, RegionLine
from generator.king.rules.turn import Mover
from generator.king.worldgen.regions import write_now


def take_turn(edit: Edit, name: str, rng: Random) -> None:
    """Places mend, a Now may lift, and a d12 says who moves."""
    campaign, region = edit.campaign, edit.campaign.regions[name]
    for place in sorted(at for at in campaign.upheavals if campaign.hexes[at].region == name):
        upheavals.mend(edit, place)
    lifts = roll(rng, 6) <= turn.NOW_LIFTS
    if lifts and region.now and not edit.spares(region.now) and not _is_kept_up(edit, name):
        text = lay_now(edit, name, None)
        record(edit, Happening(day=campaign.day, about=name, text=text))
    _move(edit, name, rng)
    upheavals.free_towns(edit)


def _move(edit: Edit, name: str, rng: Random) -> None:
    region = edit.campaign.regions[name]
    line = RegionLine(region, edit.campaign.factions)
    match turn.mover(roll(rng, turn.TURN_DIE)):
        case Mover.MENACE:
            menace_moves(edit, name, rng)
        case Mover.HEIR if line.heir:
            _challenge(edit, name, line.heir, rng)
        case Mover.RULER if line.fallen and line.heir:
            _challenge(edit, name, line.heir, rng)
        case Mover.RULER if region.ruler and not line.fallen:
            _pursue_want(edit, name, region.ruler, rng)
        case Mover.RIVAL if region.rivals:
            _pursue_want(edit, name, rng.choice(region.rivals), rng)
        case Mover.NOW if not region.now:
            _new_now(edit, name)
        case Mover.MISCHANCE if region.ruler and not line.fallen:
            if roll(rng, 6) <= turn.HEAD_DIES:
                _head_dies(edit, region.ruler)


def _is_kept_up(edit: Edit, name: str) -> bool:
    """Whether the Now is that of a plot which is still running, and so keeps it up."""
    now = edit.campaign.regions[name].now
    running = (plot for plot in edit.campaign.plots.values() if not plot.ended)
    return any(now and now.name == step.now_name for plot in running for step in plot.steps)


def _new_now(edit: Edit, name: str) -> None:
    region = edit.campaign.regions[name]
    write_now(edit.author, name, may_corrupt=False)
    if now := region.now:
        cast = cast_at(edit, chief_place(edit.campaign, name))
        cast.words.update(name=escaped(now.name), region=refer(name))
        text, outcome = now.effect.text, lay_now(edit, name, now)
        tell(edit, cast, Occasion.NOW, about=name, text=text, news=text, outcome=outcome)


def _challenge(edit: Edit, name: str, heir: str, rng: Random) -> None:
    """The Heir raises unrest, and on the brink takes the region. Against a menace, unrest helps."""
    campaign, region = edit.campaign, edit.campaign.regions[name]
    line, old = RegionLine(region, campaign.factions), region.ruler
    help_given = region.unrest + turn.alarm(campaign) if line.fallen else 0
    dice = turn.contest(rng, campaign.factions[heir], line.ruler, help_given)
    cast = cast_at(edit, chief_place(campaign, name), heir, old)
    why = f"The Heir of {refer(name)} challenged {refer(old) if old else 'all comers'}: {dice}."
    weight = Weight.SMALL
    if dice.won and (line.fallen or region.unrest == BRINK):
        occasion = Occasion.RISING if line.fallen else Occasion.HEIR_SUCCEEDS
        outcome = f"{change_ruler(edit, name, heir)} {shift_unrest(edit, name, 1 - region.unrest)}"
        weight = Weight.GREAT
    elif line.fallen:
        occasion, outcome = Occasion.RISING_FAILS, shift_unrest(edit, name, 1)
    elif dice.won:
        occasion, outcome = Occasion.CHALLENGE, shift_unrest(edit, name, 1)
    else:
        occasion, outcome = Occasion.CHALLENGE_FAILS, shift_unrest(edit, name, -1)
    tell(edit, cast, occasion, about=heir, weight=weight, outcome=outcome or None, why=why)


def _pursue_want(edit: Edit, name: str, key: str, rng: Random) -> None:
    """A ruler's gain lowers unrest, and its setback raises it. A rival's gain moves it up."""
    campaign, region = edit.campaign, edit.campaign.regions[name]
    faction = campaign.factions[key]
    total = roll(rng, 6) + faction.tier
    gains, outcomes = total >= turn.WANT_DC, []
    if key == region.ruler:
        outcomes.append(shift_unrest(edit, name, -1 if gains else 1))
    elif gains and (index := region.rivals.index(key)):
        region.rivals.insert(index - 1, region.rivals.pop(index))
        outcomes.append(f"They move up the line in {refer(name)}.")
    progress = campaign.progress[key] = campaign.progress_of(key)
    progress.gains = min(turn.WANT_STEPS, progress.gains + gains)
    won = gains and progress.gains == turn.WANT_STEPS and _may_win(edit, key)
    if gains and not won:
        outcomes.append(f"Gains on their Want: {progress.gains} of {turn.WANT_STEPS}{DAGGER}.")
    place = faction.seat or chief_place(campaign, name)
    cast = cast_at(edit, place, key)
    why = f"{refer(key)} pursued their Want: {total} against {turn.WANT_DC}."
    outcome = " ".join(filter(None, outcomes)) or None
    occasion = Occasion.WANT_WON if won else Occasion.GAIN if gains else Occasion.SETBACK
    weight = Weight.LARGE if won else Weight.SMALL
    told = tell(edit, cast, occasion, about=key, weight=weight, outcome=outcome, why=why)
    if (state := campaign.upheavals.get(place)) and state.kind in upheavals.HARMS:
        told.news = None  # nobody reports a dinner from a town that is in enemy hands
    if won:
        _want_anew(edit, key, place)


def _may_win(edit: Edit, key: str) -> bool:
    """A Want that is the GM's, or that a running plot may lean on, is for the table to settle."""
    wish = edit.campaign.premise.power(key)
    is_theirs = edit.spares(edit.campaign.factions[key]) or (wish and wish.want)
    return not (is_theirs or _is_plotting(edit, key))


def _is_plotting(edit: Edit, key: str) -> bool:
    """Whether a faction has a part in a plot that is still running."""
    return any(key in plot.factions and not plot.ended for plot in edit.campaign.plots.values())


def _want_anew(edit: Edit, key: str, seat: Hex) -> None:
    """A seat whose entry was about the old Want is rewritten, or will not come back."""
    campaign, faction = edit.campaign, edit.campaign.factions[key]
    cast = cast_at(edit, seat, key)
    tiding = choose_tiding(edit, cast, Occasion.NEW_WANT)
    with restamped(faction):
        faction.want = cast.tell(tiding.text, elsewhere=True) if tiding else faction.want
    campaign.progress[key].gains = 0
    edit.spend(tiding.id if tiding else None)
    edit.stale += citing(campaign, [key], ["want"])
    state = campaign.upheavals.get(seat)
    entry = (state and state.before) or campaign.hexes[seat].entry
    if not (entry and entry.cast.get("court") == key and campaign.hexes[seat].is_living):
        return
    if state and state.kind in upheavals.HARMS:
        state.before = state.before if edit.spares(state.before) else None
    elif upheavals.is_open_to_change(edit, seat):
        upheavals.upheave(edit, seat, UpheavalKind.TRIUMPHANT, key, chronicled=False)


def _head_dies(edit: Edit, key: str) -> None:
    """Only a Head who is ours, and whom no running plot has on stage."""
    campaign, faction = edit.campaign, edit.campaign.factions[key]
    head, seat = faction.head_id, faction.seat
    if not (seat and head and head in campaign.people) or edit.spares(faction):
        return
    if is_our_person(campaign, head) and not _is_plotting(edit, key):
        cast = cast_at(edit, seat, key)
        cast.words["deceased"] = refer(head, "name")
        outcome = " ".join(kill(edit, head))
        tell(edit, cast, Occasion.HEAD_DIES, about=head, weight=Weight.LARGE, outcome=outcome)
