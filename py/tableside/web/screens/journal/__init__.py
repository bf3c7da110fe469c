"""What is written down: the log, notes, the recap and the rules."""
