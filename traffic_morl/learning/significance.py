"""Statistical tests on plain arrays. Results are logarithms, because p-values underflow into ties."""

import math

import numpy as np

from traffic_morl.compiled import Floats, Ints
from traffic_morl.learning.parts import helper

# The textbook switches to 1 − I(b, a) at 2. Switching sooner needs fewer terms, and p is not yet tiny.
_SWITCH = 8
_LOG_GAMMA_OF_HALVES = np.array([math.lgamma(k / 2) for k in range(1, 129)])


@helper
def anova_log_p(samples: Floats, counts: Ints) -> float:
    """One-way ANOVA over the first `counts[i]` samples of each row i. Empty rows are left out.

    With two rows this is the two-sided Student's t-test, since F = t².
    """
    groups, n, grand_mean, between, within = 0, 0, 0.0, 0.0, 0.0
    for row in range(len(counts)):
        count = counts[row]
        if count == 0:
            continue
        # Measured from the first sample, so that equal samples have a variance of exactly zero.
        total, squares = 0.0, 0.0
        for i in range(1, count):
            total += samples[row, i] - samples[row, 0]
            squares += (samples[row, i] - samples[row, 0]) ** 2
        within += squares - total**2 / count
        gap = samples[row, 0] + total / count - grand_mean
        share = count / (n + count)
        between += gap**2 * n * share
        grand_mean += gap * share
        groups, n = groups + 1, n + count
    if groups < 2 or n == groups or between == 0:
        return 0.0
    if within <= 0:
        return -math.inf
    a, b, total = (n - groups) / 2, (groups - 1) / 2, within + between
    if within / total < (a + 1) / (a + b + _SWITCH):
        return _log_incomplete_beta(a, b, within / total)
    return math.log1p(-math.exp(_log_incomplete_beta(b, a, between / total)))


@helper
def _log_incomplete_beta(a: float, b: float, x: float) -> float:
    """ln I_x(a, b), by the series 8.17.8 of the NIST DLMF."""
    term, series, k = 1.0, 1.0, 0.0
    while term > 1e-12:
        term *= x * (a + b + k) / (a + 1 + k)
        series += term
        k += 1
    log_beta = _log_gamma(a) + _log_gamma(b) - _log_gamma(a + b)
    return a * math.log(x) + b * math.log(1 - x) + math.log(series / a) - log_beta


@helper
def _log_gamma(x: float) -> float:
    """For multiples of ½. Looked up where possible, since computing it took a fifth of each step."""
    index = int(2 * x) - 1
    return _LOG_GAMMA_OF_HALVES[index] if index < len(_LOG_GAMMA_OF_HALVES) else math.lgamma(x)


@helper
def wilcoxon_log_p(differences: Floats, ways: Ints) -> float:
    """The exact two-sided signed-rank test: zeros are dropped and ties share their ranks.

    `ways` is room for n (n + 1) + 1 numbers.
    """
    # Ranks are doubled to keep shared ones whole.
    n, positive, negative = 0, 0, 0
    for difference in differences:
        if difference != 0:
            rank = _doubled_rank(differences, difference)
            n += 1
            positive += rank * (difference > 0)
            negative += rank * (difference < 0)
    extreme = min(positive, negative)
    for total in range(extreme + 1):
        ways[total] = total == 0  # how many choices of signs give this sum of ranks
    for difference in differences:
        if difference != 0 and extreme > 0:
            rank = _doubled_rank(differences, difference)
            for total in range(extreme, rank - 1, -1):
                ways[total] += ways[total - rank]
    as_extreme = 0
    for total in range(extreme + 1):
        as_extreme += ways[total]
    return math.log(min(1.0, 2 * as_extreme / (1 << n)))


@helper
def _doubled_rank(differences: Floats, difference: float) -> int:
    rank = 1
    for other in differences:
        rank += (other != 0) * (2 * (abs(other) < abs(difference)) + (abs(other) == abs(difference)))
    return rank


@helper
def bhattacharyya_distance(gap: float, variance_p: float, variance_q: float) -> float:
    """Minus the logarithm of the overlap of two normal distributions whose means are `gap` apart.

    The AOS paper prints ratios of σ⁴ in the logarithm; the integral gives ratios of σ².
    """
    if variance_p == 0 or variance_q == 0:
        return 0.0 if gap == 0 and variance_p == variance_q else math.inf
    ratio = variance_p / variance_q
    return (math.log((ratio + 1 / ratio + 2) / 4) + gap**2 / (variance_p + variance_q)) / 4
