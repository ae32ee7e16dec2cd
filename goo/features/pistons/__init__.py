"""Rams that drive a body along a line."""
