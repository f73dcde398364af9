"""What each light measures: vehicles, objectives, faults and the agents' features."""
