"""Adds plots to a campaign, and rolls a plot or the history again without breaking the rest."""

from generator.core.errors import HexbookError
from generator.core.grid import Hex, middle
from generator.king.model.campaign import Campaign
from generator.king.model.fields import Written
from generator.king.model.hexes import Cell
from generator.king.model.names import HISTORY, Named
from generator.king.model.plots import Plot
from generator.king.model.references import escaped, references
from generator.king.play import events
from generator.king.play.edit import Edit
from generator.king.play.errors import ProtectedError
from generator.king.play.events import Claim, Spared
from generator.king.play.fit import newly_unfitting
from generator.king.play.mentions import RECORDS, citing, restamped, reword, texts
from generator.king.play.notes import add_note
from generator.king.play.rename import has_our_name
from generator.king.play.retell import (
    follow_up,
    remove_scene,
    replace_card,
    retell_hexes,
    why_in_play,
    why_spared,
)
from generator.king.worldgen import plots
from generator.king.worldgen.entries import write_full_entries
from generator.king.worldgen.factions import give_want, write_next_steps
from generator.king.worldgen.history import write_grudge, write_history
from generator.king.worldgen.plot_places import PlaceFinder


def add_plots(edit: Edit) -> None:
    """As many as the campaign has room for, on hexes where nothing is written."""
    author = edit.author
    author.look_again()
    added = plots.cast_plots(author)
    write_full_entries(author, sorted(author.planned))
    plots.tell_plots(author, added)
    edit.record(events.PlotsAdded(tuple(added)))


def reroll_plot(edit: Edit, key: str) -> None:
    """Another plot near the same ground. Hexes that it does not need get stories of their own.

    A great plot comes with its menace, so that is replaced too.
    """
    campaign, author = edit.campaign, edit.author
    old = campaign.plots[key]
    _refuse_if_claimed(edit, key, old)
    places = [part.at for part in old.parts]
    before = {place: campaign.hexes[place].model_copy(deep=True) for place in places}
    crossed = _uncross(edit, key)
    _clear_parts(edit, old)
    del campaign.plots[key]
    _spell_out(campaign, key, old.name)
    author.look_again()
    if not (new := _recast(edit, old, middle(places))):
        raise HexbookError(f"The library has no other plot that fits where {old.name} is.")
    if note := campaign.notes.pop(key, None):
        add_note(campaign, new, f"Of {escaped(old.name)}: {note}")
    plots.cross_plots(author, [new])
    write_full_entries(author, sorted({*author.planned, *places}))
    plots.tell_plots(author, [new])
    write_next_steps(author)
    for place, cell in before.items():
        follow_up(edit, place, cell)
    retell_hexes(edit, [place for place in crossed if not why_spared(edit, place)])
    gone = {actor.person for actor in old.actors} | _unnamed(before, campaign.hexes)
    edit.stale += citing(campaign, {key, *gone})
    edit.record(events.PlotReplaced(new, old.name))


def reroll_history(edit: Edit) -> None:
    """New founders, fall and relic under the same ids, and new ruins where the old left marks."""
    campaign, author, old = edit.campaign, edit.author, edit.campaign.history
    if not old:
        raise HexbookError("This campaign has no history to roll.")
    for key in HISTORY:
        passage = getattr(old, key)
        if reason := _claim_on(edit, Named(key, "history", passage), passage):
            raise ProtectedError(reason, campaign)
    before = campaign.model_copy(deep=True)
    campaign.history = None
    write_history(author)
    if not (new := edit.campaign.history):
        raise HexbookError("The library has no other history for this world.")
    with restamped(new.relic):
        new.relic.at = old.relic.at
    author.look_again()
    if old.grudge and edit.spares(old.grudge):
        new.grudge = old.grudge
    elif old.grudge:
        write_grudge(author, old.grudge.sides)
    unfit = {keys[1] for keys in newly_unfitting(before, campaign, edit.library)}
    marked = [at for at in campaign.hexes if str(at) in unfit or at == old.relic.at]
    claims = {place: why_spared(edit, place) or why_in_play(edit, place) for place in marked}
    retell_hexes(edit, [at for at in marked if not claims[at] and campaign.hexes[at].entry])
    edit.events += filter(None, claims.values())
    edit.stale += newly_unfitting(before, campaign, edit.library)
    edit.record(events.HistoryReplaced())


def _refuse_if_claimed(edit: Edit, key: str, plot: Plot) -> None:
    """A plot goes whole or not at all, so one part of the GM's protects all of it."""
    if edit.force:
        return
    reasons = [
        _claim_on(edit, Named(key, "plot", plot), plot),
        Spared(key, Claim.NOTED) if key in edit.campaign.notes else None,
        Spared(key, Claim.UNDER_WAY) if any(step.done for step in plot.steps) else None,
        *(why_spared(edit, part.at) or why_in_play(edit, part.at) for part in plot.parts),
    ]
    menace = edit.campaign.factions.get(plot.cast.get("menace", ""))
    if plot.great and menace and edit.spares(menace):
        reasons.append(Spared(plot.cast["menace"], _why_theirs(menace)))
    if reason := next(filter(None, reasons), None):
        raise ProtectedError(reason, edit.campaign)


def _claim_on(edit: Edit, named: Named, passage: Written) -> Spared | None:
    """Another story brings its own name, so a name of the GM's protects this one."""
    if edit.spares(passage):
        return Spared(named.id, _why_theirs(passage))
    return None if edit.force or has_our_name(edit, named) else Spared(named.id, Claim.OWN_NAME)


def _why_theirs(passage: Written) -> Claim:
    return Claim.LOCKED if passage.locked else Claim.REWRITTEN


def _spell_out(campaign: Campaign, key: str, name: str) -> None:
    """The chronicle, the journal and the notes go on naming a plot that has left the book."""
    records = (one for one in texts(campaign) if one.keys[0] in RECORDS or one.keys[-1] == "note")
    for keys, text, _ in list(records):
        for found in (one for one in references(text) if one.id == key):
            text = text.replace(found.typed, escaped(name))
            reword(campaign, keys, text)


def _uncross(edit: Edit, key: str) -> list[Hex]:
    """Take a plot's people out of the other plots, and give the hexes that spoke of them."""
    crossed = []
    for other, plot in edit.campaign.plots.items():
        if other != key and (own := [one for one in plot.crossings if one.plot == key]):
            crossed += [one.at for one in own]
            with restamped(plot):
                plot.crossings = [one for one in plot.crossings if one not in own]
    return crossed


def _clear_parts(edit: Edit, plot: Plot) -> None:
    piece = plots.piece_of(edit.author, plot)
    hamlets = {plot.cast.get(x.id) for x in piece.parts if x.kind == "settlement"} if piece else ()
    for part in plot.parts:
        remove_scene(edit, part.at)
        if str(part.at) in hamlets:
            edit.campaign.hexes[part.at].steading = False
    for side in (x.side for x in (piece.parts if piece else ()) if x.side and x.want):
        give_want(edit.author, plot.cast.get(side, ""))


def _recast(edit: Edit, old: Plot, center: Hex) -> str | None:
    author = edit.author
    finder = PlaceFinder(author, may_settle=False)
    if not (old.great and (menace := old.cast.get("menace")) in edit.campaign.factions):
        asked = [key for key in old.factions if edit.campaign.premise.power(key)]
        return plots.cast_plot(author, finder, center, asked[:2])
    while menace and (piece := plots.choose_great_plot(author, center, fresh=True)):
        replace_card(edit, menace, f"menaces/{piece.menace}")
        if key := plots.cast_great_plot(author, finder):
            return key
    return None


def _unnamed(before: dict[Hex, Cell], after: dict[Hex, Cell]) -> set[str]:
    """The hexes that other passages may have cited as the places that they were."""
    return {str(at) for at, cell in before.items() if not after[at].name and cell.name}
