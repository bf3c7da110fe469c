"""The features that only some visits use. The build makes each one a download of its own."""

from enum import Enum


class Feature(Enum):
    """Each value is what the page calls it. The build checks their imports in this order."""

    LIVE = "The live table"
    FORECAST = "The forecast"
    SPREADSHEETS = "The spreadsheet screen"
    WORKBOOKS = "The workbook reader"

    @property
    def bundle(self) -> str:
        return self.name.lower()
