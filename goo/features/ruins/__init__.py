"""The rubble and scorch marks that bombs leave. They are only seen: nothing meets them."""
