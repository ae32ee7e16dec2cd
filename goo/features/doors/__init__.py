"""Sliding doors, which a trigger opens."""
