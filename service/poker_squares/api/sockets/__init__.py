"""The WebSockets, and what they share."""
