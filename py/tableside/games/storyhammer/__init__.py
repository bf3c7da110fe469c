"""CQ StoryHammer, by Cryptiquest, LLC: actions are settled by drawing cards."""

from tableside.games.storyhammer.model.blows import trauma
from tableside.games.storyhammer.odds.draws import chance

__all__ = ["chance", "trauma"]
