"""The two WebSockets, and what they share."""
