"""Goo: a construction game on a mass-spring engine."""

__version__ = "1.0.0"
