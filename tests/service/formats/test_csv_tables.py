"""CSV tables."""

import csv
import io
from fractions import Fraction

import pytest

from odds import Distribution
from service.formats.csv_tables import Table, distribution_table


def cells(table):
    return list(csv.reader(io.StringIO(table.text(), newline="")))


@pytest.mark.parametrize("text", ["+4", "-2", "=1+1", "@A1", " =1", "\t1", "1/4"])
def test_text_that_a_spreadsheet_would_change_is_guarded(text):
    assert cells(Table([text], [[text]])) == [[f"'{text}"]] * 2


def test_numbers_and_other_text_are_left_alone():
    row = [-2, -0.5, Fraction(20), None, True, 'a,"b"\nc']
    assert cells(Table([], [row]))[1] == ["-2", "-0.5", "20", "", "true", 'a,"b"\nc']


def test_an_estimated_distribution_has_its_intervals():
    header, row, _ = cells(distribution_table(Distribution.of_sample({0: 1, 5: 3}), key="fame"))
    assert header == ["fame", "probability", "low", "high"]
    assert float(row[2]) < float(row[1]) == 0.25 < float(row[3])
