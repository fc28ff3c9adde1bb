"""What rows of cells mean, whichever format they came in. `grid` is the way in."""
