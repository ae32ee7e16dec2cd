"""Soft creatures that keep their area, and that saws cut in two."""
