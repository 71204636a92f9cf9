"""Evidence that a player knew the cards to come. `docs/fairness.md` gives the method."""
