"""Wind, steady or in gusts, over an area or the whole level."""
