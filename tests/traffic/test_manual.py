"""The examples in the manual, run as they are printed."""

import re
from pathlib import Path

import pytest

from traffic_morl import parallel_env
from traffic_morl.experiments.scenarios import Scenario, load_scenario
from traffic_morl.experiments.trial import Trial

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(f"```{language}\n(.*?)```", page(name), re.DOTALL)


@pytest.mark.parametrize("example", blocks("python.md", "python"), ids=["environment", "scalar reward"])
def test_a_python_example_prints_a_number(example, capsys):
    exec(example, {})
    assert re.fullmatch(r"-?\d+\.\d+\n", capsys.readouterr().out)


def test_the_scenario_file_runs(tmp_path):
    (text,) = blocks("scenarios.md", "toml")
    (tmp_path / "own.toml").write_text(text, encoding="utf-8")
    assert parallel_env(tmp_path / "own.toml").possible_agents == ["B"]


def test_every_setting_and_every_figure_is_described():
    settings = [*Scenario.model_fields]
    for table in "signals", "baselines":
        settings += [f"{table}.{key}" for key in type(Scenario.model_fields[table].default).model_fields]
    figures = Trial(load_scenario("corridor", {"duration": 200}), "fixed").play(1)
    assert [key for key in settings if f"`{key}" not in page("scenarios.md")] == []
    assert [key for key in figures if f"`{key}`" not in page("results.md") and "reward_" not in key] == []
