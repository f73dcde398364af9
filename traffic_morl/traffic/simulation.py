"""One episode in SUMO, from its start to its score."""

import gzip
import os
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from xml.etree.ElementTree import Element

from traffic_morl.traffic.settings import LONGEST_EPISODE
from traffic_morl.traffic.signals.timetable import whole_steps
from traffic_morl.traffic.sumo.config import SumoConfig, file_list
from traffic_morl.traffic.sumo.files import write_elements
from traffic_morl.traffic.sumo.session import Session
from traffic_morl.traffic.sumo.trips import SCORING_OPTIONS, TRIPS, TripFile, score, scoring_files

GRIDLOCK = 300  # seconds of standing still; SUMO teleports after as long, where it may
GIVE_UP = 3600  # an episode with no end stops after this long without an arrival


class Simulation:
    """`now` counts simulation steps from the begin.

    `programs` are loaded after the scenario's own. What it asks SUMO to write is moved to `keep_in`;
    `record` adds the trips and the signal states.
    """

    def __init__(
        self,
        config: SumoConfig,
        seed: int,
        programs: Iterable[Element] = (),
        keep_in: Path | None = None,
        record: bool = False,
        gui: bool = False,
    ) -> None:
        self.config, self.seed, self.now = config, seed, 0
        self.teleported: set[str] = set()  # for the caller to clear
        self.after_each_step: Callable[[], None] | None = None  # slows the simulation while it is set
        self._keep_in, self._record = keep_in, record
        self._last_step = whole_steps(
            config.end - config.begin if config.end else LONGEST_EPISODE, config.step
        )
        self._last_arrival = 0
        self._scratch = TemporaryDirectory(prefix="traffic-morl-")
        self._outputs = Path(self._scratch.name, "outputs")
        self._outputs.mkdir()
        options = SCORING_OPTIONS | scoring_files(config)
        options |= {"seed": str(seed), "end": str(config.sumo_end or -1)}
        if gui:
            options |= {"start": "true", "quit-on-end": "true", "delay": config.options.get("delay", "100")}
        additions = [*programs]
        if record:
            additions.append(Element("timedEvent", type="SaveTLSStates", dest="tls-states.xml"))
        if additions:
            path = write_elements(Path(self._scratch.name, "additions.xml"), "additional", additions)
            options["additional-files"] = file_list((*config.additional, path))
        self.session = Session(config, self._outputs, options, gui)
        self.sumo, self.trip_file = self.session.api, TripFile(self._outputs)

    @property
    def elapsed(self) -> float:
        return self.now * self.config.step

    def advance_to(self, step: int) -> None:
        step = min(step, self._last_step)
        while step > self.now:
            self.now = self.now + 1 if self.after_each_step else step
            self.sumo.simulationStep(round(self.config.begin + self.elapsed, 3))
            self.teleported.update(self.sumo.simulation.getStartingTeleportIDList())
            if self.config.end is None and self._is_flowing():
                self._last_arrival = self.now
            if self.after_each_step:
                self.after_each_step()

    def is_over(self) -> bool:
        if self.now >= self._last_step or self.config.end is not None:
            return self.now >= self._last_step
        stalled = (self.now - self._last_arrival) * self.config.step > GIVE_UP
        return stalled or self.sumo.simulation.getMinExpectedNumber() == 0

    def finish(self) -> dict[str, Any]:
        """Ends the episode and returns its figures."""
        vehicles, types = self.sumo.vehicle, self.sumo.vehicletype
        gridlocked = max(map(vehicles.getWaitingTime, vehicles.getIDList()), default=0) >= GRIDLOCK
        bus_types = {name for name in types.getIDList() if types.getVehicleClass(name) == "bus"}
        kept_out, step = set(self.sumo.simulation.getPendingVehicles()), self.config.step
        self.session.close()  # SUMO completes its files only now
        figures = score(self.trip_file, max(self.elapsed, step), step, kept_out, bus_types)
        if self._keep_in:
            self._keep_outputs(self._keep_in)
        self.close()
        return {"sumo_seed": self.seed, **figures, "gridlocked": gridlocked}

    def close(self) -> None:
        self.session.close()
        self._scratch.cleanup()

    def _is_flowing(self) -> bool:
        """Somebody has arrived, or nobody is driving and more are still to come."""
        simulation, vehicles = self.sumo.simulation, self.sumo.vehicle
        if simulation.getArrivedNumber():
            return True
        present = vehicles.getIDList()
        if not all(map(vehicles.isStopped, present)) or simulation.getPendingVehicles():
            return False
        # SUMO expects nothing more of those who wait for a passenger, such as idle taxis.
        parked = len(present) - sum(map(vehicles.isStoppedTriggered, present))
        return simulation.getMinExpectedNumber() > parked

    def _keep_outputs(self, folder: Path) -> None:
        if self._record:
            _deliver(self._outputs / TRIPS, self._outputs / "tripinfo.xml")
        files = scoring_files(self.config)
        for option, ours in files.items():
            if (asked := self.config.options.get(option, os.devnull)) not in ("", os.devnull):
                theirs = Path(asked).name
                is_table = theirs.endswith((".csv", ".csv.gz", ".parquet"))
                _deliver(self._outputs / ours, self._outputs / (f"{theirs}.xml" if is_table else theirs))
        for ours in set(files.values()):
            (self._outputs / ours).unlink()
        if any(self._outputs.iterdir()):
            shutil.copytree(self._outputs, folder, dirs_exist_ok=True)


def _deliver(source: Path, target: Path) -> None:
    """Copies a file that we had SUMO write in place of the one that the user asked for."""
    with source.open("rb") as plain, (gzip.open if target.suffix == ".gz" else open)(target, "wb") as copy:
        shutil.copyfileobj(plain, copy)
