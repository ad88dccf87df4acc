"""Named corpora, one a file: where each comes from, how it is parsed, and its split."""
