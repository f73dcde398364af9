import json
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

import pytest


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
