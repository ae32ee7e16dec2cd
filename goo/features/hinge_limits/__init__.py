"""Stops that keep a hinge between two angles."""
