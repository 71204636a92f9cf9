"""The `backup` and `restore` commands.

A backup does not pause play, so it is not of one instant. Each player is read whole, the other keys are read
in an order that `order.py` gives, and what is derived from the players is left out. A restore writes the keys
back, migrates them, and then makes everything shared agree with the players.
"""
