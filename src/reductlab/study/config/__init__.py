"""From overrides and YAML files to a typed, immutable `Plan`. The only user of Hydra."""
