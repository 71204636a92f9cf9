"""The least that this stack can cost: servers that answer with a recorded game and keep no rules."""
