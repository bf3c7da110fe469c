"""The expected texts are what the npm package numfmt 4 gives, with its padding taken out."""

import pytest
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

from tableside.table.spreadsheets.number_formats import shown


@pytest.mark.parametrize(
    ("number", "code", "text"),
    [
        (12.5, "0", "13"),
        (2.675, "0.00", "2.68"),
        (1234.5678, "#,##0.00", "1,234.57"),
        (0.25, "0.0%", "25.0%"),
        (1234.5678, "0.00E+00", "1.23E+03"),
        (12.5, "# ?/?", "12 1/2"),
        (12.5, "?/?", "25/2"),
        (2.675, "# ?/10", "2 7/10"),
        (-3, "#,##0_);(#,##0)", "(3)"),
        (-3, '"$"#,##0.00', "-$3.00"),
        (0, "+0;-0;0", "0"),
        (1, "+0;-0;0", "+1"),
        (1234.5678, "000-000", "001-235"),
        (0.25, ".00", ".25"),
        (1234.5678, '0.0,"k"', "1.2k"),
        (0.25, '"CR "General', "CR 0.25"),
        (1, '[=1]0" foot";0" feet"', "1 foot"),
        (12.5, '[=1]0" foot";0" feet"', "13 feet"),
        (0, "0;;", ""),
        (46026.75, "d-mmm-yy", "4-Jan-26"),
        (12.5, "dd/mm/yyyy", "12/01/1900"),
        (46026.75, "h:mm AM/PM", "6:00 PM"),
        (1234.5678, "mm:ss", "37:38"),
        (2.675, "[h]:mm:ss", "64:12:00"),
        (46026.75, "m/d/yy h:mm", "1/4/26 18:00"),
    ],
)
def test_a_number_is_shown_by_its_format(number, code, text):
    assert shown(number, code, WINDOWS_EPOCH) == text


def test_a_workbook_may_count_its_days_from_1904():
    assert shown(1, "yyyy-mm-dd", MAC_EPOCH) == "1904-01-02"
