"""From a config to cached, parallel runs and their results."""
