"""Links and files for other phones, and a player's snapshot."""
