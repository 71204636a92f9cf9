"""Benchmarks and a load tool. Run `python -m load --help` from the repository's root."""
