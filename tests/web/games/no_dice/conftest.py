from games.no_dice.conftest import driver, new_driver

__all__ = ["driver", "new_driver"]
