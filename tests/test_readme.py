import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    return re.findall(r"```\w+\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_readmes_example_runs(capsys):
    (example,) = examples("README.md")
    exec(example, {})
    assert re.fullmatch(r"([12]?\d\.\d s of delay per vehicle\n){2}", capsys.readouterr().out)


def test_the_example_of_an_own_objective_runs(cli, tmp_path):
    objective, command = examples("docs/sensors.md")
    (tmp_path / "objectives.py").write_text(objective)
    (episode,) = cli(*shlex.split(command)[1:], "--json").json["train"]
    assert episode["reward_objectives.py:crawling"] < 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]
