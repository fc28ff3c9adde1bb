"""Campaigns as files, and the checks that an import must pass."""
