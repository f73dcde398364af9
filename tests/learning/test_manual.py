"""The examples in docs/agents.md, run as they are printed."""

import re
import shlex
from pathlib import Path

import numpy as np
import pytest

MANUAL = (Path(__file__).parents[2] / "docs" / "agents.md").read_text(encoding="utf-8")
RULES, COMMAND, SCRIPT = re.findall(r"```\w+\n(.*?)```", MANUAL, re.DOTALL)


@pytest.fixture(autouse=True)
def rules_file(tmp_path, monkeypatch):
    (tmp_path / "rules.py").write_text(RULES)
    monkeypatch.syspath_prepend(tmp_path)


def test_the_function_controls_a_light(cli):
    (episode,) = cli(*shlex.split(COMMAND)[1:], "--json").json["eval"]
    assert episode["arrived"] > episode["vehicles"] / 2


def test_the_class_learns_the_way_through_the_gridworld():
    names = {}
    exec(SCRIPT, names)
    assert np.mean(names["steps"][-10:]) < 25 < names["steps"][0]  # 18 at best
    assert names["agent"].save()["rule"].all()
