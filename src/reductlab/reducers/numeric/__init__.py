"""What the reducers share that read numbers as they are, and not in bins."""
