"""Redis: every key name, stored format and script, the shared connection and the event hub."""
