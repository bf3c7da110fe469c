"""What a group says about their game, how its dice are read, and the odds that follow."""
