"""A cast as a spreadsheet: a row for each character, and a column for each thing on their sheet."""
