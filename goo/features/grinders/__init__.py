"""Toothed rollers that burst goo which contains other goo, and leave the rest alone."""
