import pytest

from games.story_arc.playing import SCENE, Table
from tableside.games.story_arc.game import GAME


@pytest.fixture
def table():
    return Table(GAME, SCENE)
