"""Benchmarks. Run one with `.venv/bin/python -m bench.NAME`; each starts what it needs, on loopback."""
