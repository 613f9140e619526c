"""SVG charts."""

from xml.etree import ElementTree

import pytest

from service.formats.charts import curve_chart, distribution_chart


def test_bars_are_in_proportion_and_marks_in_place():
    svg = distribution_chart({2: 0.25, 4: 0.75}, title="", x_label="", marks={4: "four"})
    chart = ElementTree.fromstring(svg)
    low, high = (
        {k: float(bar.get(k)) for k in ("x", "width", "height")}
        for bar in chart.findall("{*}rect[@class='bar']")
    )
    assert high["height"] == pytest.approx(3 * low["height"], abs=0.3)
    mark = float(chart.find("{*}line[@class='mark']").get("x1"))
    assert mark == pytest.approx(high["x"] + high["width"] / 2, abs=0.2)


@pytest.mark.parametrize("points", [[], [(1, 0)], [(0, 2), (1, 2)], [(-5, -1e15), (0.5, 1e15)]])
def test_any_curve_is_drawn_and_its_words_stay_text(points):
    words = "<script>&\x00"
    svg = curve_chart(
        {words: points, "other": points},
        title=words,
        x_label=words,
        y_label=words,
        marks={1: words},
        levels={words: 2},
    )
    chart = ElementTree.fromstring(svg)
    assert chart.find("{*}title").text == "<script>&"
    assert not chart.findall(".//{*}script")
    assert len(chart.findall("{*}polyline")) == (2 if points else 0)
