"""Feature selectors, one to a file, all with the contract of `BaseReducer`."""
