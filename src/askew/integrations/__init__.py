"""Thin edges to other libraries. Each needs its own extra."""
