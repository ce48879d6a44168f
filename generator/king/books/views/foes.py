"""How foes, prizes and magic things are put to the GM."""

from collections.abc import Iterable, Iterator

from generator.core.grid import Hex
from generator.core.words import capitalized
from generator.king.books.views.parts import (
    DataTable,
    Paragraph,
    ThingView,
    ViewSection,
    after,
    bold,
    italic,
    key_line,
    line,
    names,
    section,
    sentences,
    stopped,
    unbroken,
)
from generator.king.books.views.viewer import Viewer
from generator.king.model.fields import bare
from generator.king.model.foes import Foe, FoeGroup
from generator.king.model.hexes import Entry
from generator.king.model.references import escaped, refer
from generator.king.model.stat_table import TIERS
from generator.king.model.vocabulary import Fighting
from generator.king.rules import stat_lines, treasure
from generator.king.rules.wording import HOUSE

WAYS_OF_FIGHTING = {
    Fighting.RABBLE: "Weak for its tier. Comes in a crowd, and breaks when its leader falls.",
    Fighting.SOLDIER: "Armored and steady. Holds a line, and guards its fellows.",
    Fighting.BRUTE: "Hits hard, is easy to hit, and goes for whoever is nearest.",
    Fighting.SKIRMISHER: "Darts in, strikes and is gone.",
    Fighting.SHOOTER: "Attacks from a distance, and gives ground when closed with.",
    Fighting.LURKER: "Strikes from hiding, at whoever is alone.",
    Fighting.CASTER: "Works its harm from behind others. Frail.",
    Fighting.SWARM: "Many small bodies that fight as one. Its figures are for a whole swarm.",
}


def foes_text(viewer: Viewer, groups: Iterable[FoeGroup]) -> str:
    """Each group's number, tier, way of fighting, trick and any stat line, as sentences."""
    if "foes" in viewer.without:
        return ""
    return sentences(*(foe_text(viewer, viewer.foes[one.foe], one.count) for one in groups))


def foe_text(viewer: Viewer, foe: Foe, count: int, trick: bool = True) -> str:
    who = capitalized(foe.name) if count == 1 else f"{count:,}\u00a0{foe.called(count)}"
    kind = unbroken(f"(tier {foe.tier} {foe.fights}).")
    figures = stats(viewer, foe.tier, foe.fights)
    label = f"{bold(escaped(who))} {kind}"
    return sentences(after(label, stopped(foe.trick)) if trick else label, figures)


def stats(viewer: Viewer, tier: int, fights: Fighting | None) -> str | None:
    """A foe's stat line, if the campaign is being printed with them."""
    if not (table := viewer.stat_table) or "foes" in viewer.without:
        return None
    return italic(_figures(stat_lines.stat_line(table, tier, fights)) + f".{HOUSE}")


def _figures(stat_line: str) -> str:
    """A line may break between figures, and not inside a short one."""
    parts = escaped(stat_line).removesuffix(".").split(", ")
    return ", ".join(one.replace(" ", "\u00a0") if len(one) < 20 else one for one in parts)


def silver(amount: int) -> str:
    return f"{amount:,}\u00a0silver{HOUSE}"


def site_lines(viewer: Viewer, place: Hex) -> Iterator[Paragraph]:
    """What there is to fight and to win at a hex's SITE."""
    entry = viewer.campaign.hexes[place].entry or Entry()
    yield key_line("FOES", foes_text(viewer, entry.foes))
    prize = _prize(viewer, entry)
    things = names(_magic_at(viewer, place))
    where = "with it" if prize else "also hidden here" if entry.prize else "hidden here"
    magic = things and f"{where}, {things} (magic)"
    yield key_line("PRIZE", stopped(capitalized("; ".join(filter(None, [prize, magic])))))


def _prize(viewer: Viewer, entry: Entry) -> str | None:
    """Nothing, where the SITE has said what it is worth."""
    value = entry.prize_value
    if value is None or "treasure" in viewer.without:
        return None
    if value in treasure.sums(entry.site or ""):
        return None
    if value in treasure.sums(entry.prize or ""):
        return entry.prize
    return ", ".join(filter(None, [entry.prize, silver(value)]))


def _magic_at(viewer: Viewer, place: Hex) -> list[str]:
    things = {} if "treasure" in viewer.without else viewer.campaign.magic
    return [key for key, thing in things.items() if thing.at == place]


def magic_section(viewer: Viewer, place: Hex) -> ViewSection:
    """A book has these in a chapter of their own."""
    things = [viewer.campaign.magic[key] for key in _magic_at(viewer, place)]
    parts = [
        line(
            escaped(capitalized(one.name)),
            sentences(one.about, one.rule, after(bold("Catch:"), one.catch)),
        )
        for one in things
    ]
    return section("magic", parts, "Magic", elsewhere=True)


def magic_view(viewer: Viewer, key: str) -> ThingView:
    thing = viewer.campaign.magic[key]
    facts = [
        thing.at and f"at {refer(thing.at)}",
        thing.value is not None and f"worth {silver(thing.value)}",
    ]
    where = stopped(capitalized("; ".join(fact for fact in facts if fact)))
    text = sentences(
        thing.about, thing.rule, after(bold("Catch:"), thing.catch), where and italic(where)
    )
    title = capitalized(bare(thing.name))
    return ThingView(key, "magic thing", title, [section("summary", [Paragraph(text)])])


def tiers_view(viewer: Viewer) -> ThingView:
    """For whatever has a tier and no more, as the rows of the tables do."""
    house, table = viewer.campaign.house, viewer.stat_table
    tiers = range(1, TIERS + 1)
    head = ["Tier", *([escaped(table.name) + HOUSE] if table else []), f"Silver{HOUSE}"]
    rows = [
        [
            bold(tier),
            *([_figures(stat_lines.stat_line(table, tier, None))] if table else []),
            f"{treasure.deserved(tier, house):,}",
        ]
        for tier in tiers
    ]
    use = "Whatever is met on a table has the figures of its row’s tier. " * bool(table)
    use += "The silver is what a lair or a SITE of that tier holds; those met abroad carry a tenth."
    key = Paragraph(escaped(table.key) if table and table.key else None)
    ways = (line(way.title(), text) for way, text in WAYS_OF_FIGHTING.items())
    sections = [
        section("tiers", [DataTable(head, rows), Paragraph(use), key], "Foes and treasure by tier"),
        section("fighting", ways, f"Ways of fighting{HOUSE}"),
    ]
    return ThingView("part/tiers", "table", "Foes and treasure", sections)
