"""Cannons that the player aims, and that fire goo."""
