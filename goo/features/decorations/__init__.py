"""Trees, lamps and other small motifs, drawn stroke by stroke and so sharp at any zoom. `scenery` has the rest."""
