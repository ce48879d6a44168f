"""The library's own audit, and a GM's additions to it."""

import re
from itertools import combinations
from random import Random

import pytest
from worlds import world

from generator.king.library import tags
from generator.king.library.author import Author, Memory
from generator.king.library.loading import load_library
from generator.king.library.schema import (
    ConflictPiece,
    CreaturePiece,
    Line,
    Menace,
    Situation,
    Style,
    texts,
)
from generator.king.library.slots import FACTIONS, PLACES, SLOT, SLOTS
from generator.king.model.fields import prose
from generator.king.model.file import load
from generator.king.model.vocabulary import Biome, Climate, Land, Rank

LIBRARY = load_library()
PIECES = list(LIBRARY.pieces.values())
# No place has two tags of one of these groups.
EXCLUSIVE = [
    {"cold", "mild", "hot"},
    {"settled", "wild"},
    {"good", "evil"},
    {"law", "chaos"},
    {"nature", "civilization"},
    {"war", "plague", "famine", "flood", "revolt", "sorcery"},
    {rank.value for rank in Rank},
]
# What the engine knows when it chooses from a pool. Any other pool is chosen for a hex.
WORLD = EXCLUSIVE[0] | EXCLUSIVE[5] | {"arid", "tropical"}
KNOWN = dict.fromkeys(("biome", "ruins", "traffic", "below", "weather", "styles"), WORLD)


def possible_tags(piece):
    """Every small set of the tags that a piece mentions, which one place could have."""
    pool = piece.id.partition("/")[0]
    words = {word for need in piece.needs for word in need.removeprefix("not ").split(" or ")}
    words &= KNOWN.get(pool, tags.TAGS)
    sets = (set(some) for size in range(5) for some in combinations(sorted(words), size))
    return [one for one in sets if all(len(one & group) < 2 for group in EXCLUSIVE)]


def reachable(piece):
    on_water = piece.id.partition("/")[0] == "sea"
    ground = tags.biomes(piece.ground)
    if isinstance(piece, Situation | Menace | CreaturePiece | ConflictPiece) or on_water:
        ground = {biome for biome in ground if biome.is_water == on_water}
    if isinstance(piece, Situation) and piece.kind == "settlement":
        urban = [rank.size >= Rank.CITY.size for rank in piece.ranks]
        ground = {biome for biome in ground if (biome is Biome.URBAN) in urban}
    return ground and any(tags.all_met(piece.needs, one) for one in possible_tags(piece))


def test_every_piece_fits_some_place():
    assert [piece.id for piece in PIECES if not reachable(piece)] == []


def test_every_slot_of_every_piece_can_be_filled():
    campaign = world(land=Land.COAST).model_copy(deep=True)
    author, slots = Author(campaign, load_library()), {}
    for piece in PIECES:
        for text in texts(piece) if piece.slots() is SLOTS else ():
            slots |= dict.fromkeys(match[0] for match in SLOT.finditer(text))
    first, second = [key for key, one in campaign.factions.items() if not one.is_menace][:2]
    for place, cell in campaign.hexes.items():
        if cell.name:
            cast = author.cast(place, "audit")
            cast.words |= {"word": "Word", "cargo": "salt", "due": "five days"}
            cast.words["room"] = "area 1"
            cast.factions |= {"first": first, "second": second, "court": first}
            cast.places["exit"] = next(iter(campaign.mouths()))
            slots = [slot for slot in slots if not cast.can_tell(slot)]
    assert slots == []


def test_no_faction_or_cited_place_is_given_an_article_or_an_apostrophe():
    names = "|".join([*FACTIONS, *PLACES, "founders", "fall", "relic", "river", "way", "region"])
    slip = re.compile(
        rf"\b([Aa]n?|[Tt]he) \{{({names})\}}|\{{({'|'.join([*FACTIONS, *PLACES])})\}}’"
    )
    assert [text for piece in PIECES for text in texts(piece) if slip.search(text)] == []


def test_no_settlement_counts_its_own_people():
    """The entry prints a rolled population, which a fixed figure would contradict."""
    census = re.compile(r"\{rank\} of [\w -]*(ty|hundred|thousand) people|people live here")
    towns = [piece for piece in PIECES if getattr(piece, "kind", None) == "settlement"]
    assert towns and [text for one in towns for text in texts(one) if census.search(text)] == []


def test_a_prize_or_a_mark_reads_well_in_the_middle_of_a_sentence():
    assert [one.id for one in PIECES if "," in (getattr(one, "prize", None) or "")] == []
    assert [one.id for one in PIECES if " with " in getattr(one, "mark", "")] == []


def test_a_summary_is_a_few_sentences_and_a_stub_is_one():
    def sentences(text):
        return len(re.findall(r"[.!?]”?(?: |$)", text))

    for piece in PIECES:
        scene = LIBRARY.scene(piece.id)
        assert all(1 <= sentences(text) <= 14 for text in getattr(scene, "summary", ())), piece.id
        assert not piece.id.startswith("stub/") or sentences(piece.text) == 1, piece.id


def test_a_slot_that_only_one_kind_of_piece_is_given_is_used_by_no_other():
    given = {
        "first": ("plots", "oneshots", "falls", "tidings"),
        "second": ("plots", "oneshots", "falls", "tidings"),
        "court": ("factions", "courts", "court", "court want", "lair court", "upheavals"),
        "cargo": ("traffic",),
        "exit": ("situations",),
    }
    for piece in PIECES:
        pool = piece.id.partition("/")[0]
        for root, _ in SLOT.findall(" ".join(texts(piece))):
            assert pool in given.get(root, (pool,)), piece.id
            assert root != "exit" or piece.kind == "mouth", piece.id


@pytest.mark.parametrize(
    ("words", "needs"),
    [
        (r"\bthe river\b", {"river", "crossing"}),
        (r"\b(harbor|quay|tide)s?\b", {"river", "crossing", "waterside", "lakeside", "coast"}),
        (r"\bferry(man|woman)?\b", {"river", "crossing", "waterside", "lakeside", "coast"}),
    ],
)
def test_what_a_place_shows_in_the_open_is_on_the_map(words, needs):
    for piece in PIECES:
        if isinstance(piece, Situation) or piece.id.startswith("stub/"):
            shown = [piece.text] if isinstance(piece, Line) else [*piece.line, *piece.open]
            wet = not any(not biome.is_water for biome in tags.biomes(piece.ground))
            dry_port = piece.id == "situations/sand-ships-under-sail"
            if (
                re.search(words, " ".join(shown))
                and not (wet or dry_port)
                and piece.ground != ["marsh"]
            ):
                assert any(set(need.split(" or ")) <= needs for need in piece.needs), piece.id


@pytest.mark.parametrize("climate", Climate)
def test_there_are_eight_naming_styles_in_any_climate(climate):
    campaign = world("small", columns=12, rows=9).model_copy(update={"climate": climate})
    assert len(Author(campaign, load_library()).styles) >= 8


def test_names_are_never_obscene():
    campaign = world("small", columns=12, rows=9).model_copy(deep=True)
    parts = {"starts": ["Fu", "Ash"], "ends": ["ck", "by"], "rivers": ["a"], "families": ["Lee"]}
    style = Style(id="rude", women=["Ann"], men=["Bo"], **parts)
    for seed in range(20):
        namer = Author(campaign, load_library()).namer
        assert "fuck" not in namer.from_patterns(["{word}"], style, Random(seed)).lower()
    assert namer.from_patterns(["the Wishing Pool"], style, Random(0)) == "the Wishing Pool"


def test_a_dry_library_reuses_what_was_said_longest_ago():
    pieces, memory = PIECES[:3], Memory([], {})
    said = [memory.choose(pieces, Random(1), lambda _: True).id for _ in range(9)]
    assert len(set(said[:3])) == 3
    assert said == said[:3] * 3


def test_a_twin_comes_after_all_that_is_fresh_and_before_any_repeat():
    told, twin, other = PIECES[:3]
    for seed in range(10):
        memory = Memory([told.id], {told.id: [told.id, twin.id]})
        chosen = [memory.choose(PIECES[:3], Random(seed), lambda _: True) for _ in range(3)]
        assert chosen == [other, twin, told]


def shelf(tmp_path, text):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "extra.toml").write_text(text)
    return "new", "x.toml", "--size", "10x8", "--seed", "1", "--library", "mine"


def test_a_gms_own_lines_are_used_and_stay_text(run, tmp_path):
    lines = [f"Mine <b>{number}</b> %s ${number} lies near {{town}}." for number in range(3000)]
    run(*shelf(tmp_path, f"[[lines]]\ntable = 'stub'\ntexts = {lines}"))
    written = [text for text in prose(load(tmp_path / "x.toml")) if text.startswith("Mine <")]
    assert written
    assert all(re.fullmatch(r"Mine <b>\d+</b> %s \$\d+ lies near \[\[.*]]\.", x) for x in written)


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("texts = ['By {twon}.']", 'Did you mean "town"'),
        ("texts = ['{town.__class__}']", "not part of a slot"),
        ("texts = ['{{ 7 * 7 }}']", "not part of a slot"),
        ("texts = ['A.']\nground = ['forrest']", 'Did you mean "forest"'),
        ("texts = ['A.']\nneed = ['river']", '"needs"'),
    ],
)
def test_a_mistake_in_a_gms_library_names_the_file_and_the_entry(run, tmp_path, body, said):
    output = run(*shelf(tmp_path, f"[[lines]]\ntable = 'stub'\n{body}"), fails=True)
    assert "extra.toml" in output and "lines" in output and said in output
    assert not (tmp_path / "x.toml").exists()


def test_a_librarys_fixed_words_are_read_in_any_case(tmp_path):
    line = "table = 'Stub'\nground = ['MARSH ']\nneeds = ['Not  Cold']\ntexts = ['Mine.']"
    (tmp_path / "mine.toml").write_text(f"[[lines]]\n{line}")
    *_, mine = load_library([tmp_path]).pieces.values()
    assert (mine.table, mine.ground, mine.needs) == ("stub", ["marsh"], ["not cold"])
