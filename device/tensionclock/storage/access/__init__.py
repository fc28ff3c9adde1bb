"""Who may play: the GM's paired devices, and the players' seats."""
