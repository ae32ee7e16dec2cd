"""Goo that pumps liquid along its strands, and the nozzles that spray it."""
