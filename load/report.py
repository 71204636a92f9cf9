"""Results go to standard output as Markdown, and progress to standard error."""

import math
import platform
from collections.abc import Iterable, Sequence
from pathlib import Path

import psutil
from rich.console import Console

MIB = 2**20

progress = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)


def percentile(samples: Sequence[float], share: float) -> float:
    """The nearest-rank percentile: always a value that was seen."""
    return sorted(samples)[math.ceil(len(samples) * share / 100) - 1]


def milliseconds(samples: Sequence[float], shares: Iterable[float] = (50, 99, 100)) -> list[str]:
    return [f"{percentile(samples, share) * 1000:.1f}" if samples else "" for share in shares]


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print("|", " | ".join(header), "|")
    print("|---|" + "--:|" * (len(header) - 1))
    for row in rows:
        print("|", " | ".join(f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in row), "|")
    print(flush=True)


def hardware() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text().splitlines() if cpuinfo.exists() else []
    model = next((line.split(": ")[1] for line in lines if line.startswith("model name")), platform.machine())
    memory = psutil.virtual_memory().total / 2**30
    return f"{psutil.cpu_count()} cores of {model}, {memory:.0f} GiB"


def ratio(ours: float, theirs: float) -> float:
    """A run too short for the system's clock to tick has no ratio."""
    return ours / theirs if theirs else math.nan


def at_most(figure: float, target: float) -> str:
    return f"at most {target:g}: {'met' if figure <= target else 'missed'}"


def print_figures(title: str, rows: Iterable[tuple[str, object, str]]) -> None:
    print_table([title, "figure", "target"], rows)


def print_latencies(title: str, rows: Iterable[tuple[str, Sequence[float], tuple[int, int] | None]]) -> None:
    """Each row is a name, samples in seconds, and perhaps a target: a percentile and its milliseconds."""
    table = []
    for name, samples, target in rows:
        verdict = ""
        if target and samples:
            share, most = target
            verdict = f"p{share} {at_most(percentile(samples, share) * 1000, most)}"
        table.append([name, len(samples), *milliseconds(samples), verdict])
    print_table([title, "samples", "p50 ms", "p99 ms", "max ms", "target"], table)
