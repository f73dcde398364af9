"""The methods of `front` by name. Quick to import."""

SWEEPS = {
    "linear": "trains a weighted sum for each of several weights; finds the convex parts of a front",
    "chebyshev": "trains the Chebyshev rule for each of several weights",
    "lexicographic": "trains ranked objectives for each of several thresholds; finds concave parts too",
}
GRADIENT_METHODS = {
    "radial": "policy gradient along evenly spaced directions",
    "pareto-following": "policy gradient that walks along the front from each end",
}
METHODS = {
    **SWEEPS,
    "convex-hull": "value iteration for all weights at once; needs a model",
    "pareto-q": "Q-learning on sets of vectors; needs few states and no chance",
    **GRADIENT_METHODS,
}
