"""From version 2 to version 3."""

from tableside.table.format.migrations.version_1 import Document


def upgraded(document: Document) -> Document:
    return document
