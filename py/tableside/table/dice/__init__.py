"""What every game of dice shares."""
