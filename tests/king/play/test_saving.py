from difflib import ndiff
from pathlib import Path

import pytest

from generator.core.errors import HexbookError
from generator.king.model.file import as_data
from generator.king.play.saving import edit_file
from generator.storage import documents, undo

EDITS = [
    ("resolve", "4,2"),
    ("promote", "4,1", "--to", "full", "--seed", "a"),
    ("reroll", "4,2", "--seed", "a"),
    ("reroll", "fens", "--force", "--seed", "a"),
    ("rename", "Gallowmere", "the Quarry"),
    ("region", "fens", "--ruler", "nobody", "--unrest", "0", "--now", "none"),
    ("clear", "drowned", "--seed", "a"),
    ("succeed", "tollwardens", "--seed", "a"),
    ("note", "4,1", 'A "cairn" # of stones'),
    ("lock", "4,1"),
]


@pytest.mark.parametrize("edit", EDITS, ids=lambda edit: " ".join(edit[:2]))
def test_an_edit_keeps_comments_and_line_ends_and_can_be_undone(march, edit):
    lines = [f"{line} # c{number};" for number, line in enumerate(march.text.splitlines())]
    march.text = before = "\ufeff" + "\r\n".join([*lines, ""])
    assert "Changed in march.toml:" in march(*edit)
    after = march.text
    places = [after.index(f"# c{number};") for number in range(len(lines))]
    assert places == sorted(places)
    assert after.startswith("\ufeff")
    assert after.count("\n") == after.count("\r\n")
    assert "mistake" not in march("check")
    march("undo")
    assert march.text == before
    march("undo", "--redo")
    assert march.text == after


def test_a_file_spelt_in_several_ways_is_edited_like_a_tidy_one(march):
    def edited():
        for edit in EDITS:
            march(*edit)
        return as_data(march.campaign)

    text, tidy = march.text, edited()
    text = text.replace('[hexes."5,1"]', "[HEXES.0501]").replace("[people]", "[People]")
    march.text = text.replace("[regions.fens.now]", "[Regions.Fens.Now]")
    assert edited() == tidy


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('[hexes."5,1"]', '[hexes."5,1"]\nwell = 7', "should be true or false"),
        ('[hexes."5,1"]', '[hexes."5,1"]\nriver_links = ["1,3"]', "is not next to this hex"),
        ("[regions.fens]", "[regions.fens]\n[regions.fens]", "not valid TOML"),
    ],
)
def test_a_patch_that_spoils_what_the_edit_never_touched_is_not_saved(
    march, monkeypatch, old, new, message
):
    march("lock", "4,1")  # the first edit also upgrades the file
    before, patched = march.text, documents.patched
    monkeypatch.setattr(documents, "patched", lambda *given: patched(*given).replace(old, new))
    assert message in march("note", "4,1", "A cairn.", fails=True)
    assert march.text == before


def test_only_the_things_that_changed_are_checked_again(march):
    campaign = march.campaign
    data = as_data(campaign)
    change = documents.Change(("hexes", "4,1", "note"), None, "A cairn.")
    hexes = documents.reusing_unchanged(data, campaign, [change])["hexes"]
    assert [key for key, one in hexes.items() if isinstance(one, dict)] == ["4,1"]
    assert list(hexes) == list(data["hexes"])


def test_a_campaign_with_its_own_stat_table_is_edited_without_a_warning(march):
    table = '[stat_table]\nline = "HP {hp}"\nby_tier = { hp = [1, 2.5, "3d6", 4, 5] }\n'
    march.text = march.text.replace("[end]", f"{table}[end]")
    march("note", "4,1", "A cairn.")
    assert table in march.text
    assert repr(as_data(march.campaign)["stat_table"]["by_tier"]["hp"]) == "[1, 2.5, '3d6', 4, 5]"


def test_only_what_must_change_does(march):
    march("lock", "4,1")  # the first edit also upgrades the file
    before = march.text.splitlines()
    march("region", "fens", "--ruler", "Eel Guild")
    assert [line for line in ndiff(before, march.text.splitlines()) if line[0] == "+"] == [
        '+ ruler = "eel-guild" # for now',
        '+ rivals = ["tollwardens"]',
    ]


def test_an_edit_that_changes_nothing_leaves_nothing_to_undo(march):
    assert "Nothing changed" in march("region", "fens", "--unrest", "1")
    assert "nothing to undo" in march("undo", fails=True)


def test_undo_says_where_later_work_by_hand_is_kept(march):
    march("note", "4,1", "One.")
    march("note", "4,1", "Two.")
    assert "by hand" not in march("undo")
    march.text = mine = march.text + "# Mine.\n"
    *_, kept, advice = march("undo").splitlines()
    assert Path(kept.strip()).read_text(encoding="utf-8") == mine
    assert "--redo" in advice


def test_undo_brings_back_a_file_that_was_deleted_or_overwritten(march, run):
    before = march.text
    march("new", "--force", "--size", "8x6", "--seed", "a")
    march.path.unlink()
    run("undo", march.path)
    assert march.text == before


def test_undo_takes_any_file_and_keeps_only_so_many_versions(run, tmp_path):
    path = tmp_path / "kingdom.toml"
    for number in range(undo.KEPT + 5):
        undo.revise(path, str(number))
    for _ in range(undo.KEPT):
        run("undo", path)
    assert path.read_text() == "4"
    assert "nothing to undo" in run("undo", path, fails=True)


def test_undo_takes_back_a_move_in_a_kingdom(run, tmp_path):
    path = tmp_path / "court.toml"
    run("kingdom", "new", path, "--players", "Ash", "--seed", "a")
    before = path.read_bytes()
    run("kingdom", "move", path, "Ash", "--seed", "a")
    assert path.read_bytes() != before
    run("undo", path)
    assert path.read_bytes() == before


def test_a_failed_write_leaves_the_file_and_no_litter(march, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full_disk)
    assert "No space left" in march("note", "4,1", "Lost.", fails=True)
    assert [path.name for path in march.path.parent.iterdir()] == ["march.toml"]


def test_a_save_in_an_editor_during_a_command_is_not_overwritten(march):
    def slow_operation(edit):
        edit.campaign.name = "Ours"
        march.retype("unrest = 1", "unrest = 2")

    with pytest.raises(HexbookError, match="saved by something else"):
        edit_file(march.path, slow_operation)
    assert "unrest = 2" in march.text
