"""Liquid that flows: what fills an area at the start, taps, drains, and what its kinds do to each other."""
