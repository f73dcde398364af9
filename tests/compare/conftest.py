import subprocess
import sys

import pytest
from distributed import Client
from distributed.utils import open_port


@pytest.fixture(scope="module")  # even idle, it takes a sixth of a core
def scheduler(tmp_path_factory):
    """The address of a real Dask scheduler with two workers, which start in a folder of their own."""
    port = open_port("127.0.0.1")
    address = f"tcp://127.0.0.1:{port}"
    commands = [
        ["scheduler", "--port", str(port), "--dashboard-address", "127.0.0.1:0"],
        *[["worker", address, "--nthreads", "1", "--no-nanny", "--dashboard-address", "127.0.0.1:0"]] * 2,
    ]
    folder = tmp_path_factory.mktemp("cluster")
    processes = [
        subprocess.Popen(
            [sys.executable, "-m", "dask", *command, "--host", "127.0.0.1", "--no-dashboard"],
            cwd=folder,
            stderr=subprocess.DEVNULL,
        )
        for command in commands
    ]
    try:
        with Client(address, timeout=120, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        yield address
    finally:
        for process in processes:
            process.kill()
            process.wait()
