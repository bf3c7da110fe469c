"""The cast: its list and form, kept characters, and spreadsheets."""
