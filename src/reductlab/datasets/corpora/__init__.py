"""Named corpora: where each comes from, how it is parsed, and its split."""
