"""The goal of building up to a height."""
