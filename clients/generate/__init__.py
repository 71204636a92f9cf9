"""Writes each library's route methods from the OpenAPI document."""
