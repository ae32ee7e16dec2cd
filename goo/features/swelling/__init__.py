"""Goo that swells or shrinks when wet."""
