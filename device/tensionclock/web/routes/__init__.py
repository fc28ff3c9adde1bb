"""The HTTP API, one group of routes to a module."""
