"""Coil springs between bodies."""
