"""The compiled fast paths."""
