"""What players, the GM and the panel may each know."""
