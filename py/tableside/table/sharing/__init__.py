"""Reaching other phones: links, snapshots and the live protocol."""
