"""Rows of spikes, which burst the goo that touches them."""
