"""A folder for each thing that a level can hold, beyond goo, terrain and bodies. `goo.registry` lists them."""
