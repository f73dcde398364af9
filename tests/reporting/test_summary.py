from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from traffic_morl.reporting.comparison.results import Condition, Run, Study
from traffic_morl.reporting.comparison.summary import summarize
from traffic_morl.reporting.comparison.wording import delay_table, sweep_table, verdict


def summary_of(**delays):
    """Each controller's delays have a row per training seed; None is a trial that failed."""
    runs = {
        name: {
            seed: Run(Path(), [], [{"delay_s": delay, "gridlocked": False} for delay in row], [])
            for seed, row in enumerate(rows)
            if row is not None
        }
        for name, rows in delays.items()
    }
    [summary] = summarize(Study(Path(), {}, [Condition("", {}, {}, runs)], {}))
    return summary


@pytest.mark.parametrize("rivals", [1, 4])
def test_a_controller_differs_from_itself_about_one_time_in_twenty(rivals):
    random, studies, alarms = np.random.default_rng(0), 1000, 0
    for _ in range(studies):
        demand = random.normal(20, 2, (5, 3))
        # Episodes of one training seed share its luck, which is what fools a test over episodes.
        same = demand + random.normal(0, 1, (rivals + 1, 5, 1)) + random.normal(0, 0.3, (rivals + 1, 5, 3))
        summary = summary_of(**{f"copy{number}": delays for number, delays in enumerate(same)})
        alarms += any(one.verdict != "no clear difference" for one in summary.differences.values())
    assert 0.025 < alarms / studies < stats.binom.ppf(0.99, studies, 0.05) / studies


def test_the_verdict_names_losses_ties_and_wins():
    aos = np.array([[20.0], [30], [40], [50]])
    wobble = np.array([[0.1], [-0.1], [0.2], [-0.2]])
    summary = summary_of(worse=aos + 5 + wobble, aos=aos, level=aos + 0.1 + wobble, better=aos - 2 + wobble)
    assert verdict(summary) == [
        "aos has a mean delay of 35.0 s per vehicle.",
        "It loses to better (-2.0 s).",
        "There is no clear difference from level (+0.1 s).",
        "It beats worse (+5.0 s).",
    ]
    assert [row[0] for row in delay_table(summary)[1:]] == ["better", "aos", "level", "worse"]
    assert sweep_table([summary]) == [
        ["Condition", "worse", "aos", "level", "better"],
        ["", "40.0 ± 20.4 ▲", "35.0 ± 20.5", "35.1 ± 20.4", "33.0 ± 20.4 ▼"],
    ]


def test_the_interval_of_a_delay_ends_at_zero_and_that_of_a_difference_does_not():
    summary = summary_of(aos=[[10], [30]], rival=[[12], [31]])
    low, high = stats.ttest_1samp([10, 30], 0).confidence_interval()
    assert low < 0
    assert summary.scores["aos"].means["delay_s"] == pytest.approx((20, 0, high))
    paired = stats.ttest_rel([12, 31], [10, 30]).confidence_interval()
    assert summary.differences["rival"].seconds == pytest.approx((1.5, *paired))


def test_a_failed_trial_drops_its_pair_and_no_other():
    summary = summary_of(aos=[[10], None, [30], [40]], rival=[[11], [99], [33], [42]])
    assert summary.differences["rival"].seconds.value == 2
    assert summary.differences["rival"].p_value == pytest.approx(
        stats.ttest_rel([11, 33, 42], [10, 30, 40]).pvalue
    )


def test_one_seed_gives_no_interval_and_no_claim():
    summary = summary_of(aos=[[10, 11, 12]], rival=[[50, 51, 52]])
    assert summary.scores["aos"].means["delay_s"] == (11, None, None)
    assert "too few" in verdict(summary)[1]
