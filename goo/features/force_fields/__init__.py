"""Force fields, linear or radial, which push, damp or take weight away."""
