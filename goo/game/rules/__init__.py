"""The rules, each a plain function of a `Scene`. `goo.game.game` gives their order."""
