"""Bringing documents that older releases saved up to date. Nothing else knows an older version.

Whatever has the wrong shape is left as it is, for the reader to refuse.
"""
