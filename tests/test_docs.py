"""The manual's commands run, its links lead somewhere, and every `--help` has an example."""

import re
import shlex
from itertools import takewhile
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from generator.cli.app import hexbook

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"(?:^<!-- file: (\S+) -->\n+)?^```(\w*)\n(.*?)^```", re.M | re.S)
# Where an example leaves the size to the default, a small world shows as much in less time.
SMALL = {name: {"size": "12x9"} for name in ("new", "book", "oneshot")}


def commands(group=hexbook, path=()):
    for name, command in group.commands.items():
        yield (*path, name), command
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))


def typed(text):
    lines = text.replace("\\\n", " ").splitlines()
    return [shlex.split(x, comments=True)[1:] for x in lines if x.strip().startswith("hexbook ")]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, language, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if name:
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(text, encoding="utf-8")
        elif language == "python":
            exec(text, {})
        for words in typed(text) if language == "sh" else ():
            result = CliRunner().invoke(hexbook, words, catch_exceptions=False, default_map=SMALL)
            assert result.exit_code == 0, (words, result.output)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text(encoding="utf-8")))
    for path, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert heading in [re.sub(r"[^\w -]", "", x.lower()).replace(" ", "-") for x in titles]


@pytest.mark.parametrize(("path", "command"), list(commands()), ids=str)
def test_each_help_has_an_example_that_its_command_accepts(path, command):
    examples = typed(command.help.partition("Example")[2])
    assert examples
    for words in examples:
        assert tuple(words[: len(path)]) == path
        if not isinstance(command, click.Group):
            command.make_parser(click.Context(command)).parse_args(words[len(path) :])


@pytest.mark.parametrize("seed", "abcdef")
def test_the_examples_of_a_kingdom_game_work_whatever_its_seed(seed, tmp_path, monkeypatch):
    """A word in capitals stands for what only the user's own game can supply."""
    monkeypatch.chdir(tmp_path)
    verbs = hexbook.commands["kingdom"].commands.values()
    new, *others = (words for one in verbs for words in typed(one.help) if "table.toml" in words)
    for words in (words for words in others if not any(map(str.isupper, words))):
        unprinted = list(takewhile("-o".__ne__, words))
        for line in ([*new, "--seed", seed, "--force"], unprinted):
            result = CliRunner().invoke(hexbook, line, catch_exceptions=False)
            assert result.exit_code == 0, (line, result.output)


def test_every_command_is_in_the_overview_and_the_manual(run):
    overview, manual = run("--help"), (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    for name in hexbook.commands:
        assert f"\n  {name} " in overview and f"`{name}" in manual
