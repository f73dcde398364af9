import math

import numpy as np
import pytest
from scipy import integrate, stats

from traffic_morl.learning.significance import anova_log_p, bhattacharyya_distance, wilcoxon_log_p


def log_p(*groups):
    samples = np.full((len(groups), 30), np.nan)
    for row, group in zip(samples, groups, strict=True):
        row[: len(group)] = group
    return anova_log_p(samples, np.array([len(group) for group in groups]))


def signed_rank_p(differences):
    return math.exp(wilcoxon_log_p(np.array(differences, float), np.zeros(1000, np.int64)))


def draw(rng, fewest=2):
    """Rounded half of the time, which makes ties."""
    samples = rng.normal(rng.normal() * 2, 2, rng.integers(fewest, 11))
    return samples.round() if rng.random() < 0.5 else samples


@pytest.mark.filterwarnings("ignore:Precision loss")
def test_students_t_agrees_with_scipy():
    rng = np.random.default_rng(0)
    for _ in range(200):
        a, b = draw(rng, 1), draw(rng, 3)
        assert math.exp(log_p(a, b)) == pytest.approx(stats.ttest_ind(a, b).pvalue, rel=1e-8)


def test_anova_agrees_with_scipy_and_skips_untried_actions():
    rng = np.random.default_rng(1)
    for _ in range(200):
        groups = [draw(rng) for _ in range(rng.integers(3, 9))]
        assert math.exp(log_p([], *groups)) == pytest.approx(stats.f_oneway(*groups).pvalue, rel=1e-8)


def test_wilcoxon_agrees_with_scipy_also_with_ties_and_zeros():
    rng = np.random.default_rng(2)
    for differences in [[1, 1, 1], [0, 2, -2, 2, 0, 5], *(draw(rng, 3)[:7] for _ in range(40))]:
        assert signed_rank_p(differences) == pytest.approx(stats.wilcoxon(differences).pvalue)
    untied = rng.normal(0.3, 1, 30)
    assert signed_rank_p(untied) == pytest.approx(stats.wilcoxon(untied, method="exact").pvalue)


@pytest.mark.filterwarnings("ignore:Precision loss")
def test_zero_variance():
    assert math.exp(log_p([0.5] * 3, [2] * 3)) == stats.ttest_ind([0.5] * 3, [2] * 3).pvalue == 0
    assert math.exp(log_p([1, 1], [2, 4, 5])) == pytest.approx(stats.ttest_ind([1, 1], [2, 4, 5]).pvalue)
    assert log_p([0.1] * 3, [0.1] * 7) == 0  # SciPy has NaN here
    assert signed_rank_p([0, 0, 0]) == 1


def test_too_few_samples_give_no_confidence():
    assert log_p([1], [2]) == log_p([1, 2, 3], []) == 0
    assert signed_rank_p([]) == 1


def test_p_values_too_small_for_a_float_are_still_ordered():
    wobble = np.linspace(0, 1e-9, 30)
    assert -math.inf < log_p(wobble, wobble + 2) < log_p(wobble, wobble + 1) < math.log(5e-324)


@pytest.mark.parametrize(
    ("gap", "sd_p", "sd_q"), [(1, 1, 2), (0, 1, 1), (0, 1, 5), (4, 0.5, 0.5), (-3, 2, 0.1)]
)
def test_bhattacharyya_agrees_with_the_integral(gap, sd_p, sd_q):
    x = np.linspace(-40, 40, 80_001)
    overlap = integrate.simpson(np.sqrt(stats.norm.pdf(x, 0, sd_p) * stats.norm.pdf(x, gap, sd_q)), x=x)
    distance = bhattacharyya_distance(float(gap), float(sd_p**2), float(sd_q**2))
    assert math.exp(-distance) == pytest.approx(overlap)


def test_a_point_overlaps_only_itself():
    assert bhattacharyya_distance(0.0, 0.0, 0.0) == 0
    assert bhattacharyya_distance(1.0, 0.0, 0.0) == bhattacharyya_distance(0.0, 0.0, 1.0) == math.inf
