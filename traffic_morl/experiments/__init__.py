"""Scenarios, training, evaluation and stored results."""
