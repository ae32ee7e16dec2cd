"""Shapes as they are worked out once, when a level loads, in numpy."""
