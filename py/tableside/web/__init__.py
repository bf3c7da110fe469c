"""The page: screens, forms, storage and the card table."""
