"""A reader for each format, which turns a file into `Page`s."""
