"""Writes the gazetteer's entries.

Full entries cite one another, so they are written in two passes. The first gives every hex its
scene, and with it the name, ruler, market and prize that others may cite. The second tells them.
"""

from collections import Counter
from collections.abc import Iterable

from generator.core.grid import Hex
from generator.king.library.author import Author
from generator.king.library.cast import Cast
from generator.king.library.plot_schema import PartPiece, Tie
from generator.king.library.scenes import stage, tell_hook
from generator.king.library.schema import CreaturePiece, Line, SeatScene, Situation
from generator.king.model.fields import prose
from generator.king.model.hexes import Entry
from generator.king.model.references import refer, references
from generator.king.model.vocabulary import FactionType
from generator.king.worldgen.creatures import by_reference
from generator.king.worldgen.dungeons import plan_site
from generator.king.worldgen.factions import give_want
from generator.king.worldgen.foes import give_foes
from generator.king.worldgen.plots import part_at
from generator.king.worldgen.premise.words import as_sentence
from generator.king.worldgen.scene_choice import SHORT, Choice, SceneChooser, cast_for
from generator.king.worldgen.settlements import stock_market
from generator.king.worldgen.treasure import value_prize

RUMOR_SOURCES = 8
STUB_TAGS = ("well", "steading", "ruin site")
BLIGHTS = ("corrupted", "fallen")
# A short entry counts as having this many hooks that lead to it already, so that it stays short.
KEEP_SHORT = 3
# So does a part of a plot, whose own story other payoffs would dilute.
KEEP_TO_PLOT = 4


def write_full_entries(author: Author, places: Iterable[Hex]) -> None:
    """Write these hexes' entries anew, with their plans, markets, tolls and rumors."""
    places, hexes = list(places), author.campaign.hexes
    given = {place: hexes[place].parts().keys() for place in places}
    author.planned |= {place: author.planned.get(place, "entry") for place in places}
    author.look_again()
    chooser = SceneChooser(author)
    # The premise's places choose first, before the story that one needs has gone elsewhere.
    asked = sorted(author.campaign.premise.places, key=lambda wish: not wish.about)
    order = dict.fromkeys([*(x.at for x in asked if x.at and x.at in places), *places])
    chosen = {place: chooser.choose(place) for place in order}
    choices = [choice for place in places if (choice := chosen[place])]
    for choice in choices:
        _set_out(author, choice)
    author.planned = {choice.place: author.planned[choice.place] for choice in choices}
    author.look_again()
    for choice in choices:
        _tell(author, choice)
    author.planned.clear()
    spread_rumors(author, [choice.place for choice in choices])
    for choice in choices:
        if (cell := hexes[choice.place]).entry:
            cell.entry.stamp(choice.origin)
            cell.stamp_parts(cell.parts().keys() - given[choice.place])


def write_stub(author: Author, place: Hex) -> None:
    """One sentence, about the hex's well, steading or ruin if it has one."""
    setting, cast = author.settings.at(place), author.cast(place, "hex", place, "stub")
    tag = next((tag for tag in STUB_TAGS if tag in setting.tags), None)

    def about_it(line: Line) -> bool:
        return tag in line.needs

    row = (tag and author.row("stub", setting, cast, about_it)) or author.row("stub", setting, cast)
    if row and row.origin:
        author.campaign.hexes[place].entry = Entry(line=row.text).stamp(row.origin)


def _set_out(author: Author, choice: Choice) -> None:
    place, scene = choice.place, choice.scene
    cell, cast = author.campaign.hexes[place], cast_for(author, choice, "name")
    names = scene.name or ["{word}"]
    cell.name = cell.name or author.namer.from_patterns(names, author.style(place), cast.rng)
    cell.entry = Entry(prize=scene.prize)
    if (town := cell.settlement) and cell.is_living:
        town.ruler = town.ruler or _ruler(author, choice, cast)
        cell.entry.cast = cast.bindings()
        stock_market(author, place, town, getattr(scene, "cheap", None))
    author.absent_rulers.discard(place)
    if scene.ruler_away:
        author.absent_rulers.add(place)
    if scene.words < SHORT:
        author.short.add(place)
        author.crowding[place] += KEEP_SHORT
    author.crowding[place] += KEEP_TO_PLOT * bool(part_at(author, place))


def _ruler(author: Author, choice: Choice, cast: Cast) -> str | None:
    """A government's Head rules its seat, whoever that comes to be."""
    campaign = author.campaign
    for key in campaign.seated_at(choice.place):
        if campaign.factions[key].type is FactionType.GOVERNMENT and campaign.factions[key].head:
            return refer(key, "head")
    return cast.tell(getattr(choice.scene, "ruler", None), elsewhere=True) or None


def _tell(author: Author, choice: Choice) -> None:
    place, scene, piece = choice.place, choice.scene, choice.piece
    cell, cast = author.campaign.hexes[place], cast_for(author, choice, "entry")
    cast.bind(cell.entry.cast if cell.entry else {})
    cell.entry = entry = stage(scene, choice.tier, cast)
    give_foes(author, entry, scene, choice.tier, choice.origin)
    value_prize(author, place, entry, scene, choice.tier)
    if (wish := author.campaign.premise.place_at(place)) and wish.about:
        entry.summary = _joined(as_sentence(wish.about), entry.summary)
    _tell_plot_lines(author, entry, cast)
    if not entry.hook:
        tell_hook(entry, scene.hook, cast)
    if entry.hook_to:
        author.count_hook(place, entry.hook_to)
    entry.tone, entry.cast = piece.tone, cast.bindings()
    if isinstance(piece, CreaturePiece) and choice.owner:
        for key in ("line", "summary", "open", "hidden", "site", "hook", "payoff"):
            if text := getattr(entry, key):
                setattr(entry, key, by_reference(text, choice.owner, piece))
    if isinstance(scene, Situation):
        _charge_tolls(author, scene, cast)
    _show_blight(author, choice, entry)
    _hold_court(author, choice, entry, choice.owner or _take_want(author, choice))
    plan_site(author, choice, cast)


def _tell_plot_lines(author: Author, entry: Entry, cast: Cast) -> None:
    """What a plot adds to a scene that is not its own, and where another plot crosses it."""
    if not (found := part_at(author, cast.origin)):
        return
    plot, piece, part = found
    if piece.crossing and piece.crossing.at == part.id and plot.crossings:
        entry.hidden = _joined(entry.hidden, cast.tell(piece.crossing.text))
    if isinstance(part, Tie):
        entry.summary = _joined(entry.summary, cast.tell(part.summary))
        tell_hook(entry, part.hook, cast)


def _joined(*sentences: str | None) -> str | None:
    return " ".join(filter(None, sentences)) or None


def _show_blight(author: Author, choice: Choice, entry: Entry) -> None:
    """On Corrupted ground or in a Fallen region, a scene that does not show it is given a sign."""
    setting = author.settings.at(choice.place)
    blight = next((tag for tag in BLIGHTS if tag in setting.tags), None)
    shown = any(need in BLIGHTS for need in choice.piece.needs) or isinstance(
        choice.scene, SeatScene
    )
    if blight and not shown:
        cast = author.cast(choice.place, "hex", choice.place, "blight")
        if row := author.row("blight", setting, cast, lambda line: blight in line.needs):
            entry.open = _joined(entry.open, row.text)


def _take_want(author: Author, choice: Choice) -> str | None:
    """Give a faction the Want that its seat shows in a plot. Gives its id, if it took the Want."""
    part, found = choice.scene, part_at(author, choice.place)
    if not (found and isinstance(part, PartPiece) and part.side and part.want):
        return None
    key = found[0].cast.get(part.side, "")
    return key if give_want(author, key, part.want) else None


def _hold_court(author: Author, choice: Choice, entry: Entry, shown: str | None) -> None:
    """Bring on stage each faction seated here, unless it is ``shown`` in the scene with its Head.

    Where another story already shows the Head at work, only the Want is added: a second picture
    of the court could contradict the first.
    """
    named = {found.id for text in prose(entry) for found in references(text)}
    for key in author.campaign.seated_at(choice.place):
        faction = author.campaign.factions[key]
        if shown != key or not named & {faction.head_id}:
            cast = author.cast(choice.place, "hex", choice.place, "court", key)
            cast.factions["court"] = key
            table = "court want" if faction.head_id in named else "court"
            table = "lair court" if faction.is_menace else table
            if row := author.row(table, author.settings.at(choice.place), cast):
                entry.summary = _joined(entry.summary, row.text)


def _charge_tolls(author: Author, scene: Situation, cast: Cast) -> None:
    for _, mouth, _ in author.campaign.mouths().get(cast.origin, ()):
        if scene.toll and not mouth.toll:
            mouth.toll = cast.tell(scene.toll)
            mouth.stamp(scene.id)


def spread_rumors(author: Author, places: list[Hex]) -> None:
    """A rumor is what another entry says of itself, so the two cannot disagree."""
    hexes = author.campaign.hexes
    entries = {place: cell.entry for place, cell in hexes.items() if cell.entry}
    talk = {place: entry.talk for place, entry in entries.items() if entry.talk}
    heard = Counter(entry.rumor.text for entry in entries.values() if entry.rumor)
    for place in places:
        others = sorted((other for other in talk if other != place), key=place.distance)
        if hexes[place].is_living and others:
            rng = author.rng("hex", place, "rumor")
            source = min(
                others[:RUMOR_SOURCES],
                key=lambda at: heard[talk[at].text] + hexes[at].is_living / 3 + rng.random() / 2,
            )
            entries[place].rumor = talk[source].model_copy()
            heard[talk[source].text] += 1
