import numpy as np
import pytest
from scipy import stats

from traffic_morl.reporting.statistics import holm, mean_interval, median_interval, paired_p_value


def test_intervals_and_p_values_agree_with_scipy():
    first, second = np.random.default_rng(0).normal(20, 3, (2, 5))
    assert mean_interval(first)[1:] == pytest.approx(stats.ttest_1samp(first, 0).confidence_interval())
    assert paired_p_value(first - second) == pytest.approx(stats.ttest_rel(first, second).pvalue)


def test_differences_without_spread():
    assert paired_p_value([0, 0, 0]) == 1
    assert paired_p_value([2, 2, 2]) == 0


def test_holm_by_hand():
    assert holm([0.04, 0.01, 0.03, 0.6]) == pytest.approx([0.09, 0.04, 0.09, 0.6])
    assert holm([]) == []


@pytest.mark.parametrize("between_seeds", [0, 0.3, 1])
def test_the_median_interval_covers_the_true_median(between_seeds):
    random = np.random.default_rng(1)
    studies = np.exp(random.normal(0, between_seeds, (2000, 5, 1)) + random.normal(0, 0.5, (2000, 5, 5)))
    _, low, high = np.transpose([median_interval(study) for study in studies])
    assert 0.94 <= np.mean((low <= 1) & (high >= 1)) < 1
