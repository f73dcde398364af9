"""Stages, clearances and the rules of timing. Pure: nothing here needs SUMO."""
