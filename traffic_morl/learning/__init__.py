"""The agent and its parts. Knows nothing of traffic."""
