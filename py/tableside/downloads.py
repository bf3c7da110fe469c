"""The parts of the page that only some visits use. The build makes each a download of its own."""

from enum import Enum


class Download(Enum):
    """Each value is what the page calls it. The build checks their imports in this order."""

    SCENES = "The rest of the page"
    """All that the first screen can do without. Every game and feature needs it."""
    LIVE = "The live table"
    FORECAST = "The forecast"
    SPREADSHEETS = "The spreadsheet screen"
    WORKBOOKS = "The workbook reader"

    @property
    def bundle(self) -> str:
        return self.name.lower()
