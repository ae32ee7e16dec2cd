"""Triggers: conditions, written as data, that switch whatever names them under `when`."""
