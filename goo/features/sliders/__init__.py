"""Rails on which a body slides freely."""
