"""The save: one SQLite file, what is kept of it in memory, and its backups."""
