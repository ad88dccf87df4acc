"""Computing the stages of a plan: keys, cache, scheduling and backends. It knows no reducer."""
