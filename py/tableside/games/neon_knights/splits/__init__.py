"""The parts of the search for the best split."""
