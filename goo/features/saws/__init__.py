"""Circular saws, which stand or glide, and cut goo and strands."""
