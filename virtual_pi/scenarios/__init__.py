"""Each has a `run` that takes the cards and a seed, and yields a line for each thing it found."""
