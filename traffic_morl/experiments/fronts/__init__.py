"""The trials that find a front, on a small problem or on traffic."""
