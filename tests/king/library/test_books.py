"""A generated book reads as one world."""

import re
from collections import Counter

from worlds import quarreling, world

from generator.core.grid import Hex
from generator.king.library.loading import load_library
from generator.king.model.fields import prose
from generator.king.model.names import everything_named, plain
from generator.king.model.references import Resolver, cited_hexes, references
from generator.king.model.vocabulary import Depth

SLIPS = {
    "a slot or reference left in": r"[{}\[\]]",
    "a doubled word": r"\b(the|a|of|to|in|and) \1\b",
    "two articles": r"\b(an?|the|his|their|its) the\b",
    "the wrong article": r"\ba (?!one|once|ewe|eu|uni|us[eu]|ur[ie]|Eu)[aeiou]\w",
    "the wrong article, before a consonant": r"\ban (?![aeiouhAEIOUH])\w",
    "a small letter after a stop": r"[.!?] [a-z]",
    "a capital article mid-sentence": r"[a-z,] The ",
    "a stray space": r" [,.;:]|  ",
    "doubled stops": r"[,.;:][,.;]",
    "a straight quote": r"['\"]",
    "a rank that takes no adjective": r"\b[Aa]n? [\w-]+ (small town|great city)",
    "a hex with ’s": r"\)’s",
    "stock mystery": r"(?i)mysterious|ancient evil|whispers of|something is not right",
}


def full_entries(campaign):
    return {at: cell.entry for at, cell in campaign.hexes.items() if cell.depth is Depth.FULL}


def test_no_passage_has_a_slip_of_a_known_kind(campaign):
    resolver = Resolver(campaign)
    texts = [resolver.text(text) for text in prose(campaign)]
    slips = [
        (name, text) for name, slip in SLIPS.items() for text in texts if re.search(slip, text)
    ]
    assert slips == []


def test_hooks_and_rumors_lead_to_other_entries(campaign):
    entries = full_entries(campaign)

    def leads_on(place, text):
        return any(other in entries and other != place for other in cited_hexes(text))

    assert sum(leads_on(at, one.hook or "") for at, one in entries.items()) >= 0.7 * len(entries)
    rumors = {at: one.rumor for at, one in entries.items() if one.rumor}
    assert rumors and all(leads_on(at, rumor.text) for at, rumor in rumors.items())
    for rumor in rumors.values():
        assert any(entries[at].talk == rumor for at in cited_hexes(rumor.text))


def test_a_gms_own_conflicts_get_a_secret_and_three_clues_in_three_hexes():
    conflicts = quarreling("small", columns=16, rows=12).conflicts
    assert conflicts
    for conflict in conflicts.values():
        assert conflict.secret and len({clue.at for clue in conflict.clues}) >= 3


def test_no_two_things_share_a_name(campaign):
    names = Counter(plain(thing.name) for thing in everything_named(campaign))
    assert [name for name, count in names.items() if count > 1] == []


def test_no_situation_or_stub_is_told_twice(campaign):
    origins = Counter(cell.entry.origin for cell in campaign.hexes.values() if cell.entry)
    assert sum(origins.values()) - len(origins) <= 0.02 * len(origins)


def test_a_book_seldom_tells_one_motif_twice(campaign):
    pieces = load_library().pieces
    told = (pieces.get(entry.origin) for entry in full_entries(campaign).values())
    motifs = [piece.motif for piece in told if getattr(piece, "motif", None)]
    assert len(motifs) - len(set(motifs)) <= 1


def kin_surnames(campaign):
    """The family names in each entry whose people are kin."""
    pieces, families = load_library().pieces, []
    for entry in full_entries(campaign).values():
        if getattr(pieces.get(entry.origin), "kin", False):
            people = {one.id for one in references(entry.summary)} & campaign.people.keys()
            families.append([campaign.people[key].name.split()[-1] for key in people])
    return families


def test_kin_share_a_family_name():
    # Few situations are about kin, and any new writing changes which worlds have one.
    worlds = (world(f"kin {number}", columns=44, rows=30) for number in range(8))
    families = next(filter(None, map(kin_surnames, worlds)), [])
    assert families and all(len(names) > 1 == len(set(names)) for names in families)


def test_each_region_has_its_own_feel(campaign):
    regions = campaign.regions.values()
    for trait in (lambda x: x.trade, lambda x: x.custom.text):
        assert len(set(map(trait, regions))) == len(regions)
    for region in regions:
        met = {one.id for row in region.wild for one in references(row.text)}
        assert len(region.creatures) >= 3 and met >= set(region.creatures)


def test_region_tables_name_the_line_by_role_and_give_each_creature_a_tier(campaign):
    for region in campaign.regions.values():
        for rows in filter(None, (region.wild, region.sea)):
            named = {one.id for row in rows for one in references(row.text)}
            assert named.isdisjoint(campaign.factions)
            assert all(rows[face - 1].role for face in (4, 5, 11))
            assert all(rows[face - 1].tier for face in (1, 2, 7, 10, 12))
            assert rows[0].tier < rows[9].tier <= rows[11].tier
        for row in region.dressing:
            assert not row.tier and not re.search(r"\bDC\b|attack", row.text)


def test_directions_and_distances_are_worked_out_when_printed():
    resolver = Resolver(world())
    assert resolver.text("[[3,1|direction from 3,5]]", sentence=False) == "north"
    assert resolver.text("[[3,1|distance from 3,5]]") == "64 miles"
    assert resolver.text(r"\[[3,1]] and [[nobody]]") == "[[3,1]] and [[nobody]]"
    assert cited_hexes("see [[0301]]") == [Hex(3, 1)]
