"""Weather in one place: sparks over a forge, bubbles from a wreck."""
