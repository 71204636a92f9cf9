"""The game itself: frozen values, with no clock, randomness or dependency."""
