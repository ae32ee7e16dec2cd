"""Plots and overlays that measure a running game."""
