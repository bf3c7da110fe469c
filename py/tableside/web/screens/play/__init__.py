"""The play screen of every game: tokens, one hand in the middle, a strip and the next step."""
