"""SUMO networks as a multi-agent environment. Knows nothing of learning."""
