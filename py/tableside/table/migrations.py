"""Bringing documents that older releases saved up to date. See docs/format.md."""

from typing import Any

Document = dict[str, Any]


def from_version_1(document: Document) -> Document:
    """Version 2 only adds fields, whose defaults mean what version 1 meant without them."""
    return document
