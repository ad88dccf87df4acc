"""From a finished run to a working classifier."""
