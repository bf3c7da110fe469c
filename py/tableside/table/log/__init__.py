"""The log: its entries, what the table may read of them, and recaps."""
