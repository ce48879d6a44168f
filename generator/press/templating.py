"""Fills Jinja templates. HTML is escaped, and an undefined name is an error."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from jinja2.sandbox import SandboxedEnvironment

from generator.core import words
from generator.core.data import bundled
from generator.core.errors import HexbookError
from generator.press import cache
from generator.press.paper import PrintOptions

# A template is named without its game's folder: king/campaign/entry.html is "campaign/entry.html".
GAMES = ("", "king", "fae")
FILTERS = (words.capitalized, words.counted, words.listed, words.signed, words.spelled)


def render(name: str, options: PrintOptions, /, **values: Any) -> str:
    """A template, which also sees ``paper`` and ``mono``."""
    with _blamed_on(options.templates):
        template = _environment(options.templates).get_template(name)
        return template.render(paper=options.paper, mono=options.mono, **values)


def stylesheet(options: PrintOptions, *names: str, **values: Any) -> str:
    """The house style, followed by a publication's own."""
    return "\n".join(render(name, options, **values) for name in ("base.css", *names))


class _CompiledTemplates(jinja2.BytecodeCache):
    """Compiling a book's templates takes longer than filling them. Jinja checks each is current."""

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(cache.recall(cache.fingerprint(bucket.key)) or b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        cache.remember(cache.fingerprint(bucket.key), bucket.bytecode_to_string())


@lru_cache
def _environment(overrides: Path | None) -> jinja2.Environment:
    roots = [overrides, bundled("templates")] if overrides else [bundled("templates")]
    environment = (SandboxedEnvironment if overrides else jinja2.Environment)(
        loader=jinja2.FileSystemLoader([root / game for root in roots for game in GAMES]),
        autoescape=jinja2.select_autoescape(disabled_extensions=["css"], default=True),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=None if overrides else _CompiledTemplates(),
    )
    environment.filters.update({function.__name__: function for function in FILTERS})
    return environment


@contextmanager
def _blamed_on(overrides: Path | None) -> Iterator[None]:
    """A fault in our own templates is a bug. With a user's in play, it is theirs to mend."""
    try:
        yield
    except (jinja2.TemplateError, UnicodeDecodeError) as error:
        if overrides is None:
            raise
        syntax = isinstance(error, jinja2.TemplateSyntaxError)
        where = f"{getattr(error, 'name', '')}, line {getattr(error, 'lineno', 0)}: " * syntax
        raise HexbookError(f"A template in {overrides} has a mistake: {where}{error}.") from None
