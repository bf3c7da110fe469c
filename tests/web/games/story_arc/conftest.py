from games.story_arc.conftest import table

__all__ = ["table"]
