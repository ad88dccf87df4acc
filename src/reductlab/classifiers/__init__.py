"""Classifiers that come from rough sets."""
