"""The statistics and the report of a comparison, from its stored trials."""
