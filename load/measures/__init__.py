"""One command for each promise about speed or memory. Each starts its own servers and prints one table."""
