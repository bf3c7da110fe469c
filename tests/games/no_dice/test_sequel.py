"""What the party takes into the next encounter."""

from random import Random

from tableside.games.no_dice.game import GAME
from tableside.games.no_dice.wounds import Divide, Hurt
from tableside.table.model.scores import Scores
from tableside.table.play.commands import NARRATOR


def test_damage_that_is_not_yet_divided_is_still_owed():
    kit, rng = GAME.sample().protagonists[0], Random(0)
    hurt = GAME.apply(GAME.sample(), Hurt(kit.id, 2), NARRATOR, rng).encounter
    sequel = GAME.sequel(hurt, "Next")
    assert sequel[kit.id].to_divide == 2
    divided = GAME.apply(sequel, Divide(kit.id, Scores(Fitness=2)), NARRATOR, rng).encounter
    assert divided[kit.id].hit_points == kit.hit_points - 2
