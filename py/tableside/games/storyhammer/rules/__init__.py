"""The commands that play StoryHammer, and what the table is told of them."""
