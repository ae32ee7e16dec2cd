"""Trees, lamps and other scenery that nothing touches."""
