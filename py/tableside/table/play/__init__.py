"""How a scene changes: commands, the life cycle of an action, moves, the reducer and undo."""
