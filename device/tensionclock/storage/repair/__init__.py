"""Making the best of a damaged save."""
