"""From results to numbers: intervals, tests, ranks and verdicts. It draws nothing."""
