"""What touches what: the broad phase, the narrow phase, continuous collision and queries."""
