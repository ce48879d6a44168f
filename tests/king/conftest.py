import pytest
from worlds import seeds, world

from generator.king.model.vocabulary import Climate, Land

SHAPES = [{}, {"climate": Climate.ARID, "land": Land.INLAND}, {"climate": Climate.COLD}]


@pytest.fixture(
    scope="module",
    params=[(seed, shape) for shape in SHAPES for seed in seeds(1, 15)],
    ids=lambda param: "-".join([param[0], *param[1].values()]),
)
def campaign(request):
    """Worlds of the default size, in several climates."""
    seed, shape = request.param
    return world(seed, **shape)
