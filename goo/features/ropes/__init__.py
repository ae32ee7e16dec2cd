"""Ropes between bodies."""
