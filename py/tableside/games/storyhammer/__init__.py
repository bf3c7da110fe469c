"""CQ StoryHammer, by Cryptiquest, LLC: actions are settled by drawing cards."""

from tableside.games.storyhammer.blows import trauma
from tableside.games.storyhammer.odds import chance

__all__ = ["chance", "trauma"]
