"""Fires, the fuses that they light, and the bombs at the ends of those."""
