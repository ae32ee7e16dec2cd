"""Draws a game. It reads the state and never changes it."""
