"""The computer player, behind hints and reviews. `docs/computer-player.md` gives the method."""
