import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from traffic_morl.errors import InputError
from traffic_morl.experiments.store import TrialStore
from traffic_morl.experiments.workers import Workers


def writes(text):
    return lambda folder: (folder / "result").write_text(text)


@pytest.mark.parametrize("where", ["one process", "two processes", "dask"])
def test_crashes_are_reported_and_the_other_jobs_go_on(where, tmp_path, request):
    workers = Workers(1 + where.startswith("two"))
    if where == "dask":
        workers = Workers(scheduler=request.getfixturevalue("scheduler"))
    jobs = {
        "first": writes("1"),
        "raises": lambda folder: 1 / 0,
        "segfaults": lambda folder: os.kill(os.getpid(), signal.SIGSEGV),
        "killed": lambda folder: os.kill(os.getpid(), signal.SIGKILL),
        "deep/last": writes("2"),
    }
    failures = TrialStore(tmp_path, "", {}).complete(jobs, workers)
    assert list(failures) == ["raises", "segfaults", "killed"]
    assert "ZeroDivisionError" in failures["raises"].reason
    assert "Segmentation fault" in failures["segfaults"].reason
    stored = {path.parent.name: path.read_text() for path in tmp_path.rglob("result")}
    assert stored == {"first": "1", "last": "2"}


def test_workers_have_one_blas_thread(monkeypatch):
    def job(folder):
        import numpy  # noqa: F401
        from threadpoolctl import threadpool_info

        (folder / "threads").write_text(str(max(pool["num_threads"] for pool in threadpool_info())))

    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "4")
    assert dict(Workers(1).run({"job": job})) == {"job": {"threads": b"1"}}


def test_a_resume_runs_only_what_is_missing(tmp_path):
    TrialStore(tmp_path, "", {"a": 1}).complete({"x": writes("old")}, Workers(0))
    TrialStore(tmp_path, "", {"a": 1}).complete({"x": writes("new"), "y": writes("new")}, Workers(0))
    assert [(tmp_path / "trials" / key / "result").read_text() for key in "xy"] == ["old", "new"]


def test_other_settings_changed_files_and_foreign_folders_are_refused(tmp_path):
    demand, out = tmp_path / "demand.xml", tmp_path / "out"
    demand.write_text("a")
    TrialStore(out, "", {"sensors": {"noise": 1}}, [demand])
    with pytest.raises(InputError, match=r"sensors\.noise = 1, not 2"):
        TrialStore(out, "", {"sensors": {"noise": 2}}, [demand])
    demand.write_text("b")
    with pytest.raises(InputError, match=r"demand\.xml has changed"):
        TrialStore(out, "", {"sensors": {"noise": 1}}, [demand])
    with pytest.raises(InputError, match="already holds files"):
        TrialStore(tmp_path, "", {})


def test_after_an_upgrade_a_finished_folder_opens_but_takes_no_more_trials(tmp_path):
    TrialStore(tmp_path, "", {"versions": {"numpy": "1"}}).complete({"x": writes("old")}, Workers(0))
    upgraded = TrialStore(tmp_path, "", {"versions": {"numpy": "2"}})
    assert upgraded.complete({"x": writes("new")}, Workers(0)) == {}
    with pytest.raises(InputError, match=r"versions\.numpy = '1', not '2'"):
        upgraded.complete({"x": writes("new"), "y": writes("new")}, Workers(0))
    assert [path.read_text() for path in tmp_path.glob("trials/*/result")] == ["old"]


def test_two_commands_cannot_share_a_folder(tmp_path):
    def second_command(folder):
        TrialStore(tmp_path, "", {}).complete({}, Workers(0))

    failures = TrialStore(tmp_path, "", {}).complete({"job": second_command}, Workers(0))
    assert "another command is at work" in failures["job"].reason


def test_dask_jobs_read_copies_of_their_inputs(tmp_path, scheduler):
    inner, outer = tmp_path / "inner.xml", tmp_path / "outer.xml"
    inner.write_text("content")
    outer.write_text(f'<include href="{inner}"/>')

    def job(folder):
        included = type(outer)(outer.read_text().split('"')[1])
        (folder / "seen").write_text(f"{included}|{included.read_text()}")

    [(_, files)] = Workers(scheduler=scheduler).run({"job": job}, [inner, outer])
    path, content = files["seen"].decode().split("|")
    assert content == "content"
    assert path != str(inner)


BUSY_PARENT = """
import subprocess
from traffic_morl.experiments.workers import Workers

def job(folder):
    tool = subprocess.Popen(["sleep", "600"])
    print("started", flush=True)
    tool.wait()

list(Workers(2).run({"a": job, "b": job}))
"""


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_no_process_or_scratch_file_outlives_the_parent(ending, tmp_path):
    with subprocess.Popen(
        [sys.executable, "-c", BUSY_PARENT],
        stderr=subprocess.PIPE,
        env=os.environ | {"TMPDIR": str(tmp_path)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as parent:
        output = b""
        while output.count(b"started") < 2:
            output += parent.stderr.readline() or pytest.fail(output.decode())
        descendants = psutil.Process(parent.pid).children(recursive=True)
        parent.send_signal(ending)
        parent.communicate(timeout=120)  # ends once every descendant has let go of the pipe
    assert len(descendants) == 4
    while any(is_alive(process) for process in descendants):
        time.sleep(0.05)
    assert not list(tmp_path.iterdir())


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
