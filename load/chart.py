"""The race as a bar chart."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

_WIDTH, _LEFT, _LONGEST, _ROW = 760, 210, 440, 24
_OURS, _REDIS, _OTHERS = "#1b6b4a", "#8fcfb2", "#8a929c"


class Bar(NamedTuple):
    group: str
    title: str
    server: float
    redis: float


def svg(bars: Sequence[Bar]) -> str:
    scale = _LONGEST / max(bar.server + bar.redis for bar in bars)
    y = 28
    parts = [
        f'<text x="16" y="{y}" font-size="16">CPU in microseconds: server + Redis. Shorter is better.</text>'
    ]
    for group, members in groupby(bars, lambda bar: bar.group):
        y += _ROW + 10
        parts.append(f'<text x="16" y="{y}" font-weight="bold">{group}</text>')
        for bar in members:
            y += _ROW
            server, redis = bar.server * scale, bar.redis * scale
            colour = _OURS if bar.title.startswith("this service") else _OTHERS
            end, band = _LEFT + server, f'y="{y - 13}" height="17"'
            figure = f"{bar.server:.0f}" + (f" + {bar.redis:.0f}" if bar.redis else "")
            parts += [
                f'<text x="{_LEFT - 8}" y="{y}" text-anchor="end">{bar.title}</text>',
                f'<rect x="{_LEFT}" {band} width="{server:.1f}" fill="{colour}"/>',
                f'<rect x="{end:.1f}" {band} width="{redis:.1f}" fill="{_REDIS}"/>',
                f'<text x="{end + redis + 6:.1f}" y="{y}">{figure}</text>',
            ]
    size = f'width="{_WIDTH}" height="{y + _ROW}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">'
    return "\n".join([opening, f'<rect {size} fill="white"/>', *parts, "</svg>\n"])
