"""Counts of players and games by day, week and month, for the operator. They name nobody."""
