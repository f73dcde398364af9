"""Statistics, plots and reports, made from stored results alone."""
