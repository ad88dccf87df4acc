"""From stored results to tables, figures, verdicts and pages. Nothing here fits a model."""
