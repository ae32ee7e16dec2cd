"""Wooden signs with a few words for the player."""
