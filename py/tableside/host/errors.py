"""Failures that the person at the terminal can mend."""


class HostError(Exception):
    """Its message says what happened and what to do, and is printed without a traceback."""
