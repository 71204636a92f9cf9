"""Results go to standard output as Markdown, and progress to standard error."""

import math
import platform
from collections.abc import Iterable, Sequence
from pathlib import Path

import psutil
from rich.console import Console

progress = Console(stderr=True, highlight=False, markup=False)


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
    return f"{psutil.cpu_count()} cores of {model}, {memory:.0f} GiB, Python {platform.python_version()}"
