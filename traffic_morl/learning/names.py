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
    "lp": "the same by the weighted Lp distance, from linear at agent.p = 1 towards chebyshev",
    "top-q": "follows the objective with the largest value",
    "w-learning": "follows the objective that would lose most by not being followed",
    "lexicographic": "ranks the objectives by agent.order, each up to its agent.thresholds",
    "ahp": "compares actions in pairs, by the objectives won and the total gain",
    "steering": "switches between policies to bring its average reward to agent.target",
    "voting": "each objective spends a budget of votes where it has most at stake",
    "omniscient": "is told which objective is free of noise (gridworld only)",
}
