"""A mark for the frozen dataclasses that are saved again and again."""


class Unchanging:
    saved_text: str = ""
    """Its JSON, which is written once, when it is first saved."""
