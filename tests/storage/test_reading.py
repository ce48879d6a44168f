import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.core.errors import HexbookError
from generator.storage.formats import Format
from generator.storage.reading import MEGABYTE, read_bytes, read_toml
from generator.storage.toml_layout import to_toml

FORMAT = Format("campaign", [dict])
VALUES = st.recursive(
    st.text(max_size=40) | st.integers(-99, 99) | st.booleans(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=12,
)


@given(st.dictionaries(st.text(), VALUES, max_size=4))
def test_whatever_is_laid_out_reads_back(data):
    assert tomllib.loads(to_toml(data)) == data


def test_any_character_survives_the_layout():
    data = {"text": "".join(map(chr, range(300)))}
    assert tomllib.loads(to_toml(data)) == data


def test_a_byte_order_mark_and_windows_line_ends_make_no_difference(tmp_path):
    (path := tmp_path / "a.toml").write_bytes('name = "Bär"\r\n'.encode("utf-8-sig"))
    assert read_toml(path) == {"name": "Bär"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'name = "B\xe4r"', "not UTF-8"),
        (b'name = "Bar', "not valid TOML, or is cut short"),
        (b"a = " + b"[" * 5000, "max recursion depth"),
        (b"a = 1\r\nb = two\r\n", "at line 2 column 5.\n  b = two$"),
        ("a\u00a0= 1".encode(), "invisible no-break space"),
    ],
    ids=range(5),
)
def test_a_file_that_cannot_be_read_is_explained(tmp_path, content, message):
    (path := tmp_path / "a.toml").write_bytes(content)
    with pytest.raises(HexbookError, match=message):
        read_toml(path)


def test_a_long_string_reads_the_same_with_windows_line_ends(tmp_path):
    (path := tmp_path / "a.toml").write_bytes(b'note = """One.\r\nTwo."""\r\n')
    assert read_toml(path) == {"note": "One.\nTwo."}


def test_a_missing_file_a_folder_and_an_oversized_file(tmp_path):
    (large := tmp_path / "large").write_bytes(b" " * (MEGABYTE + 1))
    messages = {tmp_path / "none": "Cannot read", tmp_path: "Cannot read", large: "limit of 1 MB"}
    for path, message in messages.items():
        with pytest.raises(HexbookError, match=message):
            read_bytes(path, MEGABYTE)


def test_a_format_opens_its_own_version_and_older_ones():
    for version in (1, 2):
        assert FORMAT.unframed(
            Format("campaign", [dict] * (version - 1)).framed({"a": 1}), "x"
        ) == {"a": 1}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (Format("campaign", [dict, dict]).framed({}), "Upgrade Hexbook"),
        (Format("kingdom").framed({}), "not a Hexbook campaign file"),
        ({"hexbook": "campaign", "end": {}}, "lost its line"),
        ({"hexbook": "campaign", "format": 1}, "cut short"),
        (FORMAT.framed({}) | {"end": {"note": "Mine"}}, "under its closing"),
    ],
)
def test_a_format_refuses_what_is_not_whole_or_not_its_own(data, message):
    with pytest.raises(HexbookError, match=message):
        FORMAT.unframed(data, "x")
