"""One command for each figure outside the race."""
