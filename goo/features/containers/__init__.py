"""Goo that holds smaller goo, and spills it when it bursts."""
