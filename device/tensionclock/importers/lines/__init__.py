"""What lines of text mean, where there are no cells. `formats.lists` is the way in."""
