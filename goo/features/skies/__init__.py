"""A sky that changes with height: dusk and then night above a tower, or the dark down a shaft."""
