"""One download with all that is stored about a player, for them or for the operator."""
