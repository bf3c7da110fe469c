"""What every game shares: the cast, commands, views, the log, undo and the saved format."""
