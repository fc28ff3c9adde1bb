"""What one cell or one line says: its words, its roll and its links."""
