"""The one writer: it runs commands in order, saves them, and builds the views."""
