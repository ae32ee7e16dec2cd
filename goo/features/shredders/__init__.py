"""Surfaces that destroy bodies, and the goal of being rid of some."""
