"""The learning controllers by name. Quick to import: no numba here."""

LEARNING_CONTROLLERS = {
    "aos": "adaptive objective selection, with the confidence test that suits the value function",
    "aos-ttest": "AOS by Student's t-test on recent samples of the best and worst action",
    "aos-wilcoxon": "AOS by the Wilcoxon signed-rank test on the same samples",
    "aos-anova": "AOS by ANOVA on recent samples of all actions",
    "aos-variance": "AOS by the overlap of the best and worst action, from tracked variances",
    "aos-blend": "weights every objective by its confidence instead of picking one",
    "random-objective": "follows a random objective at each step",
    "single": "follows one objective, chosen by agent.objective",
    "linear": "a weighted sum of the objectives, by agent.weights",
    "linear-normalized": "a weighted sum, each objective divided by its own running scale",
    "chebyshev": "stays nearest to the best values seen, by the largest weighted distance",
    "omniscient": "is told which objective is free of noise (gridworld only)",
}
