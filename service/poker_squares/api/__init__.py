"""Litestar: thin handlers by resource, the sockets, the wire types, and one place that maps errors."""
