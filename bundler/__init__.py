"""Builds what the box serves from the sources in web/static. Run it with scripts/bundle."""
