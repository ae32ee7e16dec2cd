"""A goal: a pipe that asks for an amount of liquid."""
