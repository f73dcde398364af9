"""The controllers of traffic engineering, which learn nothing."""
