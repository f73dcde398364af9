import gc
import json
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

gc.set_threshold(100_000)  # numba makes objects by the million, and each full collection visits them all


def pytest_collection_modifyitems(items):
    """The gridworld first, so that one worker compiles it while the next compiles the traffic kernels."""
    items.sort(key=lambda item: not item.nodeid.startswith(("tests/test_validate", "tests/testbeds")))


@pytest.fixture(autouse=True, scope="session")
def demand_checked_once(tmp_path_factory):
    """Hundreds of tests read the same few scenarios. Files that a test wrote are checked every time."""
    from traffic_morl.traffic import network

    check, notes, scratch = network.check_demand, {}, tmp_path_factory.getbasetemp()

    def remembered(config, survey):
        files = config.network, *config.demand, *config.additional, *config.state
        if repr(config) not in notes or any(path.resolve().is_relative_to(scratch) for path in files):
            notes[repr(config)] = check(config, survey)
        return notes[repr(config)]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(network, "check_demand", remembered)
        yield


class Outcome(NamedTuple):
    status: int
    stdout: str
    stderr: str

    @property
    def json(self):
        assert self.status == 0, self.stderr
        return json.loads(self.stdout)

    @property
    def refusal(self):
        """The one line that bad input gets."""
        assert (self.status, self.stdout, self.stderr.count("\n")) == (2, "", 1), self
        return self.stderr


@pytest.fixture
def cli(capfd, monkeypatch, tmp_path):
    """Runs the command in this process, which saves importing SUMO and numba anew, from an empty folder."""
    from traffic_morl.cli.app import main

    def run(*arguments):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["traffic-morl", *map(str, arguments)])
        capfd.readouterr()
        with pytest.raises(SystemExit) as exit:
            main()
        return Outcome(exit.value.code or 0, *capfd.readouterr())

    return run


@pytest.fixture
def own_case(tmp_path):
    """A copy of the baseline case to change, as the path of its configuration."""
    return shutil.copytree(Path(__file__).parent / "cases" / "baseline", tmp_path / "case") / "run.sumocfg"
