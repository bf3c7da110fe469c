from games.ghostburn.conftest import group

__all__ = ["group"]
