"""The JSON Schema of a campaign file, with which an editor completes and checks it."""

import ast
import inspect
import json
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from generator.core.data import Model
from generator.king.model import house
from generator.king.model.campaign import Campaign
from generator.king.model.file import FORMAT
from generator.storage.formats import END


class _ForToml(GenerateJsonSchema):
    """TOML has no null, and a key is its own title."""

    def nullable_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> dict[str, Any]:
        found = super().default_schema(schema)
        return {key: value for key, value in found.items() if (key, value) != ("default", None)}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: Any) -> dict[str, Any]:
        found = super().model_schema(schema)
        for key, docstring in dict(_field_docstrings(schema["cls"])).items():
            if key in found["properties"]:
                found["properties"][key]["description"] = docstring
        return found


def _field_docstrings(model: type[Model]) -> Iterator[tuple[str, str]]:
    """Each field that has a docstring, with it. A subclass's come after those that it inherits.

    pydantic can read them, but only as a class is defined, which would slow every command's start.
    """
    for owner in reversed(model.__mro__):
        if issubclass(owner, Model):
            [definition] = ast.parse(inspect.getsource(owner)).body
            for pair in pairwise(ast.iter_child_nodes(definition)):
                match pair:
                    case ast.AnnAssign(ast.Name(key)), ast.Expr(ast.Constant(str(docstring))):
                        yield key, inspect.cleandoc(docstring)


def schema_text() -> str:
    """The schema as it is published. Under [house], every key is optional."""
    schema = Campaign.model_json_schema(schema_generator=_ForToml)
    frame = {
        "hexbook": {"const": FORMAT.kind},
        "format": {"type": "integer", "minimum": 1, "maximum": FORMAT.version},
        END: {"type": "object", "maxProperties": 0, "description": "Shows that the file is whole."},
    }
    schema["properties"] |= frame
    schema["required"] += frame
    for name in schema["$defs"].keys() & vars(house).keys():
        schema["$defs"][name].pop("required", None)
    published = {"$schema": _ForToml.schema_dialect, **schema}
    return json.dumps(published, indent=2, ensure_ascii=False) + "\n"
