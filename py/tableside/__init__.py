"""Tableside: what to draw, why, and the odds, on the phones at the table."""
