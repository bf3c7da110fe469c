"""Difficulties, and the exact odds of a draw, an action and a round."""
