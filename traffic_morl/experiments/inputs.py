"""Every file that a trial reads, to send to a cluster and to notice a change."""

from collections.abc import Iterable, Iterator
from os.path import abspath
from pathlib import Path

from traffic_morl.experiments.scenarios import Scenario
from traffic_morl.traffic.sumo.config import SumoConfig
from traffic_morl.traffic.sumo.files import top_level_elements

_NAMES_A_FILE = {"include": "href", "variableSpeedSign": "file", "rerouter": "file", "calibrator": "file"}


def input_files(scenario: Scenario, config: SumoConfig, controllers: Iterable[str] = ()) -> list[Path]:
    """Absolute paths: SUMO's files, what they include, and the user's own rules and objectives."""
    found = dict.fromkeys(filter(None, [scenario.sumocfg, config.network, *config.weights, *config.state]))
    unread = [*config.demand, *config.additional]
    while unread:
        path = Path(abspath(unread.pop()))  # noqa: PTH100
        if path not in found and path.is_file():
            found[path] = None
            unread += _named_in(path)
    homes = (name.rpartition(":")[0] for name in (*scenario.rewards.objectives, *controllers))
    plugins = [Path(abspath(home)) for home in homes if home.endswith(".py")]  # noqa: PTH100
    return sorted({*found, *plugins})


def _named_in(path: Path) -> Iterator[Path]:
    for top in top_level_elements(path):
        for element in top.iter():
            if name := element.get(_NAMES_A_FILE.get(element.tag, "")):
                yield path.parent / name
