"""Feature selectors, a method or a family to a file, all with the contract of `BaseReducer`."""
