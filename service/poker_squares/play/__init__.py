"""The operations: the one path that REST and sockets both take."""
