"""Goo that no hand can pick up."""
