"""Clients for the service and its peers, lean enough that the server is what gets measured."""
