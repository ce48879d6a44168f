"""The tables that ship with Hexbook, and the base of every checked model."""

from importlib.resources import files
from pathlib import Path
from typing import Any

import rtoml
from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    """Checked data, in which a misspelt key is an error."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


def packaged(package: str, name: str) -> dict[str, Any]:
    """A TOML file from inside one of our packages."""
    return rtoml.loads(files(package).joinpath(name).read_text(encoding="utf-8"))


def bundled(folder: str) -> Path:
    """Where ``templates`` or ``fonts`` is: in the package, or in a checkout beside it."""
    package = Path(__file__).parents[1]
    return package / folder if (package / folder).is_dir() else package.parent / folder
