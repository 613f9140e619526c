"""SVG charts for an `<img>`: no script, no outside font, light and dark, with a text summary."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from textwrap import wrap
from typing import Any

from odds.method import Value

_WIDTH, _HEIGHT = 640, 360
_LEFT, _RIGHT, _TOP, _BOTTOM = 56, 620, 84, 308
_LETTER_WIDTH = 6.9
_DASHES = ("none", "7 4", "2 4", "10 4 2 4")
_TOWERS_OVER = 2.5
_LINE_LETTERS, _LINE_HEIGHT = 95, 16
# XML forbids most of these, and a terminal would obey the rest.
_NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_STYLE = """
svg{--paper:#fff;--ink:#1b2330;--soft:#566173;--grid:#e3e7ee;--mark:#a3420e;
--c0:#2563c9;--c1:#0b7a62;--c2:#8a3fb5;--c3:#8a6a00}
@media(prefers-color-scheme:dark){svg{--paper:#151a23;--ink:#eef1f6;--soft:#a4aebe;
--grid:#2b3342;--mark:#ffab70;--c0:#6ea3ff;--c1:#4fd1b0;--c2:#d29bf5;--c3:#e6c34d}}
text{fill:var(--soft,#566173)}.title{fill:var(--ink,#1b2330)}.paper{fill:var(--paper,#fff)}
.grid{stroke:var(--grid,#e3e7ee)}.bar{fill:var(--c0,#2563c9)}
line.mark,circle.mark{stroke:var(--mark,#a3420e)}text.mark{fill:var(--mark,#a3420e)}
.gap{stroke:var(--paper,#fff)}.s0{stroke:var(--c0,#2563c9)}.s1{stroke:var(--c1,#0b7a62)}
.s2{stroke:var(--c2,#8a3fb5)}.s3{stroke:var(--c3,#8a6a00)}
"""


@dataclass(frozen=True, slots=True)
class _Axis:
    """Maps values from `low` to `high` onto pixels from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        share = (value - self.low) / ((self.high - self.low) or 1)
        return round(self.start + share * (self.end - self.start), 1)

    def ticks(self, most: int, least_step: float = 0) -> list[float]:
        rough = max((self.high - self.low) / most, least_step, 1e-12)
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
        first, last = math.ceil(self.low / step), math.floor(self.high / step)
        return [step * count for count in range(first, last + 1)]


def distribution_chart(
    chances: Mapping[int, Value],
    *,
    title: str,
    x_label: str,
    subtitle: str = "",
    marks: Mapping[float, str] | None = None,
) -> str:
    """A bar an outcome. `marks` labels values on the x axis, such as a price or a target."""
    bars = {outcome: float(chance) for outcome, chance in chances.items()}
    marks = marks or {}
    # The far tail is too thin to see, and would squeeze the rest.
    shown = [at for at, chance in bars.items() if chance >= max(bars.values()) / 2000] or [0]
    low, high = min([*shown, *marks]), max([*shown, *marks])
    x = _Axis(low - 1, high + 1, _LEFT, _RIGHT)
    tallest, second = [*sorted(bars.values(), reverse=True), 0.0, 0.0][:2]
    towers = len(shown) > 8 and tallest > _TOWERS_OVER * second
    y = _Axis(0, second * 1.3 if towers else tallest * 1.08 or 1, _BOTTOM, _TOP)
    width = min(48.0, 0.82 * (x(low + 1) - x(low)))
    parts = _axes(x, y, x_label, "Chance", percent=True, whole_x=True)
    for at, chance in bars.items():
        if low <= at <= high:
            parts += _bar(x(at), width, y, chance, f"{at}: {chance:.2%}")
    likeliest = sorted(bars, key=bars.__getitem__, reverse=True)[:3]
    summary = (
        f"Bar chart. {x_label} from {min(bars, default=0)} to {max(bars, default=0)}. Likeliest: "
        + ", ".join(f"{at} ({bars[at]:.1%})" for at in likeliest)
    )
    return _document(title, subtitle, summary, [*parts, *_marks(x, marks)])


def curve_chart(
    curves: Mapping[str, Sequence[tuple[float, Value]]],
    *,
    title: str,
    x_label: str,
    y_label: str,
    subtitle: str = "",
    marks: Mapping[float, str] | None = None,
    levels: Mapping[str, Value] | None = None,
    percent: bool = False,
) -> str:
    """Up to four named curves of (x, y). `marks` labels x values, and `levels` y values."""
    lines = {name: [(float(a), float(b)) for a, b in each] for name, each in curves.items() if each}
    flat = {name: float(level) for name, level in (levels or {}).items()}
    marks = marks or {}
    xs = [*(a for line in lines.values() for a, _ in line), *marks] or [0]
    ys = [*(b for line in lines.values() for _, b in line), *flat.values()] or [0]
    margin = (max(ys) - min(ys)) * 0.1 or 0.5
    floor = max(0, min(ys) - margin) if min(ys) >= 0 else min(ys) - margin
    x = _Axis(min(xs), max(xs), _LEFT, _RIGHT)
    y = _Axis(floor, max(ys) + margin, _BOTTOM, _TOP)
    parts = _axes(x, y, x_label, y_label, percent=percent, whole_x=all(a % 1 == 0 for a in xs))
    for name, level in flat.items():
        parts.append(_line(_LEFT, y(level), _RIGHT, y(level), "mark", 'stroke-dasharray="2 3"'))
        parts.append(_text(_RIGHT, y(level) - 5, name, "end", "mark"))
    summary, legend_x = [f"Line chart of {y_label} by {x_label}."], float(_RIGHT)
    for index, (name, line) in reversed(list(enumerate(lines.items()))):
        style, dashes = (
            f"s{index % 4}",
            f'stroke-width="2.5" stroke-dasharray="{_DASHES[index % 4]}"',
        )
        points = " ".join(f"{x(a)},{y(b)}" for a, b in line)
        parts.append(f'<polyline class="{style}" fill="none" {dashes} points="{points}"/>')
        if len(line) == 1:
            parts.append(f'<circle class="bar" r="4" cx="{x(line[0][0])}" cy="{y(line[0][1])}"/>')
        if len(lines) > 1:
            legend_x -= len(name) * _LETTER_WIDTH + 46
            parts.append(_text(legend_x + 42, _HEIGHT - 12, name, "start"))
            parts.append(_line(legend_x + 12, 344, legend_x + 36, 344, style, dashes))
        peak_x, peak_y = max(line, key=lambda point: point[1])
        summary.insert(1, f"{name} peaks at {peak_y:.4g}, where {x_label} is {peak_x:g}.")
    return _document(title, subtitle, " ".join(summary), [*parts, *_marks(x, marks)])


def with_notes(chart: str, notes: Mapping[str, Any]) -> str:
    """An `<img>` shows no header, so warnings are drawn below the chart. Metadata has all notes."""
    warnings = [f"Warning: {warning}" for warning in notes.get("warnings", ())]
    lines = [line for warning in warnings for line in wrap(warning, _LINE_LETTERS)]
    rows = range(_HEIGHT + 8, _HEIGHT + 8 + _LINE_HEIGHT * len(lines), _LINE_HEIGHT)
    parts = [_text(20, y, line, "start", "mark") for y, line in zip(rows, lines, strict=True)]
    parts.append(f"<metadata>{escape(json.dumps(notes), quote=False)}</metadata>")
    if warnings:
        chart = chart.replace(_size(_HEIGHT), _size(rows.stop), 1)
        chart = chart.replace("</desc>", f" {_safe(' '.join(warnings))}</desc>", 1)
    return chart.replace("</svg>", "\n".join([*parts, "</svg>"]))


def _size(height: int) -> str:
    return f'viewBox="0 0 {_WIDTH} {height}" width="{_WIDTH}" height="{height}"'


def _bar(centre: float, width: float, y: _Axis, chance: float, label: str) -> list[str]:
    top, left = max(y(chance), _TOP), centre - width / 2
    box = f'x="{left:.1f}" y="{top}" width="{width:.1f}" height="{_BOTTOM - top:.1f}"'
    parts = [f'<rect class="bar" {box} rx="1"><title>{label}</title></rect>']
    if chance > y.high:  # Drawn broken, and labelled with its real height.
        parts.append(
            _line(left - 2, top + 24, left + width + 2, top + 20, "gap", 'stroke-width="4"')
        )
        side, anchor = (width / 2 + 5, "start") if centre < _WIDTH / 2 else (-width / 2 - 5, "end")
        parts.append(_text(centre + side, top + 12, label, anchor, "title"))
    return parts


def _axes(
    x: _Axis, y: _Axis, x_label: str, y_label: str, *, percent: bool, whole_x: bool
) -> list[str]:
    parts = [_text(_LEFT, _HEIGHT - 12, x_label, "start")]
    turned = f'transform="translate(14 {(_TOP + _BOTTOM) / 2}) rotate(-90)"'
    parts.append(f'<text {turned} text-anchor="middle">{_safe(y_label)}</text>')
    for tick in y.ticks(6):
        parts.append(_line(_LEFT, y(tick), _RIGHT, y(tick), "grid"))
        label = f"{100 * tick:.4g}%" if percent else f"{tick:.4g}"
        parts.append(_text(_LEFT - 6, y(tick) + 4, label, "end"))
    for tick in x.ticks(14, least_step=int(whole_x)):
        parts.append(_text(x(tick), _BOTTOM + 17, f"{tick:.4g}", "middle"))
    return parts


def _marks(x: _Axis, marks: Mapping[float, str]) -> list[str]:
    """Dashed lines, whose labels take a second row where they would touch."""
    parts, row, last_end = [], 0, -math.inf
    for at in sorted(marks):
        half = len(marks[at]) * _LETTER_WIDTH / 2
        row = 1 - row if x(at) - half < last_end + 6 else 0
        top, last_end = _TOP - 4 - 13 * row, x(at) + half
        parts.append(_line(x(at), top + 3, x(at), _BOTTOM, "mark", 'stroke-dasharray="4 3"'))
        centre = min(max(x(at), half), _WIDTH - half)
        parts.append(_text(centre, top, marks[at], "middle", "mark"))
    return parts


def _line(x1: float, y1: float, x2: float, y2: float, style: str, more: str = "") -> str:
    ends = f'x1="{x1:.1f}" y1="{y1:.1f}" x2="{x2:.1f}" y2="{y2:.1f}"'
    return f'<line class="{style}" {ends} {more}/>'


def _text(x: float, y: float, words: str, anchor: str, style: str = "") -> str:
    place = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"'
    return f'<text class="{style}" {place}>{_safe(words)}</text>'


def _safe(words: str, most: int = 1000) -> str:
    return escape(_NOT_TEXT.sub("", words if len(words) <= most else words[: most - 1] + "…"))


def _document(title: str, subtitle: str, summary: str, parts: list[str]) -> str:
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {_size(_HEIGHT)} '
            'role="img" aria-labelledby="title summary" '
            'font-family="system-ui, sans-serif" font-size="12">',
            f'<title id="title">{_safe(title)}</title>',
            f'<desc id="summary">{_safe(f"{subtitle} {summary}".strip())}</desc>',
            f"<style>{_STYLE}</style>",
            '<rect class="paper" width="100%" height="100%" rx="10"/>',
            '<text class="title" x="20" y="28" font-size="16" font-weight="600">'
            f"{_safe(title, 64)}</text>",
            f'<text x="20" y="47">{_safe(subtitle, _LINE_LETTERS)}</text>',
            *parts,
            "</svg>\n",
        ]
    )
