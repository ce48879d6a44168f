"""A plot's clock: its steps, its end, what the party does about it, and what grows from it.

The *clock* is the plot's steps, each of which falls on a set day unless the party intervenes.
"""

from generator.core.errors import HexbookError
from generator.core.grid import Hex
from generator.core.words import counted, listed
from generator.king.library.chronicle_schema import Occasion
from generator.king.model.campaign import Campaign
from generator.king.model.chronicle import Happening, UpheavalKind, Weight
from generator.king.model.hexes import Entry
from generator.king.model.names import find
from generator.king.model.plots import Aftermath, Crossing, Plot, Step
from generator.king.model.powers import Now
from generator.king.model.references import refer
from generator.king.play import upheavals
from generator.king.play.chronicle import HAPPENED, cast_at, record, tell, unmarked
from generator.king.play.edit import Edit, operation
from generator.king.play.mentions import cited, restamped, theirs_only
from generator.king.play.ownership import is_locked
from generator.king.play.people import kill
from generator.king.play.region_lines import change_ruler, lay_now, shift_unrest, unlocked_region
from generator.king.worldgen import plots
from generator.king.worldgen.entries import write_full_entries
from generator.king.worldgen.plot_places import PlaceFinder

LONGEST_DELAY = 3600
LAND_FOR_A_RUNNING_PLOT = 100
"""Plots grow from ended ones until there is one running for so many hexes of land."""
UNOPPOSED = "if nobody"
"""How the name of the ending that a clock runs down to begins."""


@operation
def plot(edit: Edit, name: str, *, delay: int | None = None, foil: bool = False) -> None:
    """Put off a plot's remaining steps by some days, or foil it."""
    key = find(edit.campaign, name, "plot").id
    if foil == (delay is not None):
        raise HexbookError("Either delay a plot by some days, or foil it.")
    if edit.campaign.plots[key].ended:
        raise HexbookError(f"{edit.called(key)} has ended already.")
    if delay is None:
        edit.write_with(f"{edit.campaign.seed}/foil/{key}")
        foil_plot(edit, key)
    else:
        _delay(edit, key, delay)


def _delay(edit: Edit, key: str, days: int) -> None:
    campaign, delayed = edit.campaign, edit.campaign.plots[key]
    if not 1 <= days <= LONGEST_DELAY:
        raise HexbookError(f"A delay is from 1 to {LONGEST_DELAY:,} days, not {days:,}.")
    if not (coming := [step for step in delayed.steps if not step.done]):
        raise HexbookError(f"{edit.called(key)} has no step left to delay.")
    with restamped(delayed):
        for step in coming:
            step.day += days
    text = f"{refer(key)} is set back by {counted(days, 'day')}."
    outcome = f"Its next step is on day {coming[0].day}."
    record(edit, Happening(day=campaign.day, about=key, text=text, outcome=outcome))


def foil_plot(edit: Edit, key: str) -> None:
    """Its clock stops, its hooks close, its Nows lift, and unrest falls where it raised any†."""
    campaign, foiled = edit.campaign, edit.campaign.plots[key]
    foiled.ended, foiled.was_foiled = True, True
    outcomes = [f"{refer(key)} is foiled."]
    done = [step for step in foiled.steps if step.done]
    for name in dict.fromkeys(filter(None, (unlocked_region(edit, step.at) for step in done))):
        region = campaign.regions[name]
        own = [step for step in done if unlocked_region(edit, step.at) == name]
        if region.now and any(region.now.name == x.now_name for x in own):
            outcomes.append(lay_now(edit, name, None))
        if sum(step.unrest for step in own) > 0:
            outcomes.append(shift_unrest(edit, name, -1))
    for part in foiled.parts:
        if entry := campaign.hexes[part.at].entry:
            entry.hook_resolved = entry.hook_resolved or bool(entry.hook)
    edit.stale += theirs_only(campaign, [("hexes", str(x.at), "entry") for x in foiled.parts])
    words = foiled.foiled
    _tell(
        edit,
        key,
        _news_origin(campaign, foiled),
        text=words.text if words else outcomes.pop(0),
        news=words.news if words else None,
        outcome=" ".join(filter(None, outcomes)),
        weight=Weight.GREAT,
    )


def _news_origin(campaign: Campaign, one: Plot) -> Hex | None:
    """Where news of a whole plot starts from: its first settlement, or else its first place."""
    places = [part.at for part in one.parts]
    return min(places, key=lambda at: not campaign.hexes[at].is_living, default=None)


def _tell(
    edit: Edit,
    key: str,
    place: Hex | None,
    *,
    text: str,
    news: str | None,
    outcome: str,
    weight: Weight = Weight.LARGE,
    why: str | None = None,
) -> None:
    """News that has someone acting whom the party has killed is never printed."""
    campaign = edit.campaign
    if place is None:
        record(edit, Happening(day=campaign.day, about=key, text=text, outcome=outcome))
        return
    doomed = {one for step in campaign.plots[key].steps if step.done for one in step.dies}
    absent = {x for x in cited([text, news]) - doomed if x in campaign.people}
    absent = {one for one in absent if not campaign.people[one].alive}
    if missed := sorted(absent & cited(text)):
        stand_in = f"Someone else takes the part of {listed(refer(x, 'name') for x in missed)}."
        why = " ".join(filter(None, [why, stand_in]))
    news = None if absent & cited(news) else news
    tell(
        edit,
        cast_at(edit, place),
        Occasion.PLOT_STEP if news else None,
        about=key,
        weight=weight,
        text=text,
        news=news,
        outcome=outcome or None,
        why=why,
        absent=absent,
    )


def steps_due(campaign: Campaign) -> list[tuple[str, Step]]:
    running = ((key, one) for key, one in campaign.plots.items() if not one.ended)
    steps = ((key, step) for key, one in running for step in one.steps)
    return [(key, step) for key, step in steps if not step.done and step.day <= campaign.day]


def take_step(edit: Edit, key: str, step: Step) -> None:
    """Do all that a step says. After the last, the plot ends as it would if nobody acted."""
    campaign, running = edit.campaign, edit.campaign.plots[key]
    with restamped(running):
        step.done = True
    outcomes = [*_move_the_line(edit, running, step), *_change_the_ground(edit, step)]
    for dead in (one for one in step.dies if campaign.people[one].alive):
        outcomes += [f"{refer(dead, 'name')} is dead.", *kill(edit, dead)]
    for aftermath in step.aftermath:
        _show_aftermath(edit, running, aftermath)
    number = next(n for n, one in enumerate(running.steps, 1) if one is step)
    _tell(
        edit,
        key,
        step.at,
        text=step.text,
        news=step.news,
        outcome=" ".join(filter(None, outcomes)),
        weight=Weight.GREAT if step.crowns or step.lost else Weight.LARGE,
        why=f"Step {number} of {len(running.steps)}.",
    )
    upheavals.free_towns(edit)
    if all(one.done for one in running.steps):
        _end_unopposed(edit, key, step.at)


def _move_the_line(edit: Edit, running: Plot, step: Step) -> list[str]:
    if not (region := unlocked_region(edit, step.at)):
        return []
    outcomes = [shift_unrest(edit, region, step.unrest)]
    if step.now:
        now = Now(name=step.now_name or running.name, effect=step.now.model_copy())
        outcomes.append(lay_now(edit, region, now.stamp(running.origin or HAPPENED)))
    if step.crowns and not edit.campaign.factions[step.crowns].cleared:
        outcomes.append(change_ruler(edit, region, step.crowns))
    return outcomes


def _change_the_ground(edit: Edit, step: Step) -> list[str]:
    campaign, cell, outcomes = edit.campaign, edit.campaign.hexes[step.at], []
    if is_locked(campaign, cell):
        if step.lost or step.corrupts:
            edit.stale.append(("hexes", str(step.at), "entry"))
        return []
    own_words = any(one.at == step.at for one in step.aftermath)
    if step.corrupts and not cell.corrupted:
        cell.corrupted = True
        outcomes.append(f"{refer(step.at)} is Corrupted.")
    if step.lost and (cell.is_living or cell.steading) and not campaign.seated_at(step.at):
        upheavals.ruin(edit, step.at)
        lost = UpheavalKind.LOST
        upheavals.upheave(edit, step.at, lost, None, chronicled=False, rewrite=not own_words)
        outcomes.append(f"{refer(step.at)} is a ruin.")
    return outcomes


def _show_aftermath(edit: Edit, running: Plot, aftermath: Aftermath) -> None:
    """The old OPEN, HIDDEN and HOOK go, and so do the payoffs that waited there.

    A SITE stays only where it is the heart of a plan, and the aftermath does not tell it anew.
    """
    place, cell = aftermath.at, edit.campaign.hexes[aftermath.at]
    if not upheavals.may_rewrite(edit, place):
        return
    old = cell.entry or Entry()
    dead = {one for step in running.steps if step.done for one in step.dies}
    kept = ["cast", "tone", "garrison", "approach", "leaks", "garrison_foes"]
    if cell.plan and not aftermath.site:
        kept += ["site", "prize", "prize_value", "foes"]
    words = aftermath.model_dump(exclude={"at"}, exclude_none=True)
    words = {key: unmarked(text, dead) for key, text in words.items()}
    entry = Entry(**words, **{key: getattr(old, key) for key in kept})
    upheavals.replace_entry(edit, place, entry, old.origin or running.origin or HAPPENED)
    for part in running.parts:
        leading = edit.campaign.hexes[part.at].entry
        waits = leading and leading.payoff and leading.hook_to == place
        if leading and waits and upheavals.may_rewrite(edit, part.at):
            with restamped(leading):
                leading.payoff = None


def _end_unopposed(edit: Edit, key: str, place: Hex) -> None:
    ended = edit.campaign.plots[key]
    ended.ended = True
    endings = (one.text for one in ended.endings if one.name.lower().startswith(UNOPPOSED))
    outcome = f"{refer(key)} has run its course."
    text = next(endings, None)
    _tell(edit, key, place, text=text or outcome, news=None, outcome=outcome if text else "")


def plot_due_a_sequel(campaign: Campaign) -> str | None:
    """The latest ended plot that nothing has grown from, if the map is short of running ones."""
    running = sum(not one.ended for one in campaign.plots.values())
    if running >= max(1, round(len(campaign.land()) / LAND_FOR_A_RUNNING_PLOT)):
        return None
    followed = {one.follows for one in campaign.plots.values()}
    left = (key for key, one in reversed(campaign.plots.items()) if one.ended and one.parts)
    return next((key for key in left if key not in followed), None)


def grow_sequel(edit: Edit, old: str) -> None:
    """A new plot near an ended one's ground, in which one of its survivors has a part."""
    campaign, author = edit.campaign, edit.author
    author.look_again()
    finder, ground = PlaceFinder(author, may_settle=False), campaign.plots[old].parts[0].at
    nearby = sorted(campaign.living(), key=ground.distance)[:4]
    centers = [ground, *author.rng("sequel").sample(nearby, min(1, len(nearby)))]
    if not (key := next(filter(None, (plots.cast_plot(author, finder, x) for x in centers)), None)):
        return
    new = campaign.plots[key]
    with restamped(new):
        new.follows = old
        survivor = _carry_over(edit, old, new)
    write_full_entries(author, sorted(author.planned))
    plots.tell_plots(author, [key])
    link = f" {refer(survivor, 'name')}, who came through {refer(old)}, has a part in it."
    happening = Happening(
        day=campaign.day,
        at=new.parts[0].at,
        weight=Weight.LARGE,
        about=key,
        text=new.text + link if survivor else new.text,
        outcome=f"A new plot, {refer(key)}, has {counted(len(new.parts), 'place')}.",
        why=f"It grows on the ground that {refer(old)} left.",
    )
    record(edit, happening)


def _carry_over(edit: Edit, old: str, new: Plot) -> str | None:
    campaign, ended = edit.campaign, edit.campaign.plots[old]
    before, piece = plots.piece_of(edit.author, ended), plots.piece_of(edit.author, new)
    if not (before and piece and piece.crossing):
        return None
    for slot in (slot for slot, one in before.people.items() if one.crosses):
        key = ended.cast.get(slot, "")
        if (one := campaign.people.get(key)) and one.alive and one.home:
            at = Hex.parse(new.cast[piece.crossing.at])
            new.crossings = [Crossing(plot=old, person=key, at=at, to=one.home, payoff="")]
            new.cast |= {"stranger": key, "abroad": str(one.home)}
            return key
    return None
