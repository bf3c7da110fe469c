"""Campaigns, the store that holds them, and backups."""
