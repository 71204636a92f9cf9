"""Generates the OpenAPI and AsyncAPI documents. The server sends the committed files and never runs this."""
