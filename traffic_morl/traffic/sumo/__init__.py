"""SUMO's files, tools and running simulation."""
