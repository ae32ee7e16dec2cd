"""Terrain whose surface runs round it, as a conveyor belt."""
