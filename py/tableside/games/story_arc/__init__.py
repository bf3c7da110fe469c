"""Story Arc: an Attribute's worth of d20s, each scoring a degree at or under a Skill."""

from tableside.games.story_arc.odds import chances, contest_chances

__all__ = ["chances", "contest_chances"]
