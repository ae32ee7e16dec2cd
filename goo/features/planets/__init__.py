"""Round terrain with gravity of its own, which falls with the square of the distance."""
