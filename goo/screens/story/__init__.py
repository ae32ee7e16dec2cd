"""Telling a pack's story: pages of words, and scenes that its goo acts."""
