"""The forecast screen. The page downloads this package only when a Narrator opens it."""
