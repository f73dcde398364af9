"""AOS serves those who wait long before the rule of the longest wait makes it."""

import pytest
from junctions import LIGHT, Junction, build
from sumo_truth import case, elements

from traffic_morl.experiments.scenarios import load_scenario
from traffic_morl.experiments.trial import Trial

# The first stage fills the 34 m between the light's two junctions, and only the second empties them.
FILL_THEN_EMPTY = f"""<additional><tlLogic id="{LIGHT}" programID="own" type="static">
    <phase state="rrGgGgGgrrGG" duration="30"/><phase state="rryyyyyyrryy" duration="3"/>
    <phase state="GGrrrrrrGGrr" duration="30"/><phase state="yyrrrrrryyrr" duration="3"/>
</tlLogic></additional>"""
INTO_THE_JUNCTION = """<routes><vType id="pushy" jmIgnoreKeepClearTime="0"/>
    <flow id="through" type="pushy" from="0_D" to="C_1" end="600" period="6"/>
    <flow id="cross" from="2_C" to="C_1" end="600" period="6"/>
</routes>"""
NO_CARS = """<routes><personFlow id="north" end="400" period="100" departPos="170">
    <walk from="W_C" to="C_E" arrivalPos="30"/></personFlow>
    <personFlow id="east" begin="50" end="400" period="100" departPos="170">
    <walk from="N_C" to="C_S" arrivalPos="30"/></personFlow>
</routes>"""


def longest_wait(trial, folder, tag):
    """In one evaluation episode, by SUMO's own trip records."""
    list(trial.train())
    trial.env.keep_outputs(folder, record=True)
    next(trial.evaluate())
    return max(float(one.get("waitingTime")) for one in elements(next(folder.rglob("tripinfo.xml")), tag))


def test_a_light_over_two_junctions_does_not_hold_a_red_for_the_car_that_waits_at_it(tmp_path):
    scenario = build(Junction((1, 1, 1), joined=True), tmp_path, duration=600)
    (tmp_path / "plan.xml").write_text(FILL_THEN_EMPTY, encoding="utf-8")
    (tmp_path / "routes.xml").write_text(INTO_THE_JUNCTION)
    trial = Trial(load_scenario(scenario, {"additional": tmp_path / "plan.xml", "episodes": 0}), "aos")
    assert longest_wait(trial, tmp_path / "out", "tripinfo") < 90


@pytest.mark.parametrize("episodes", [0, 2])
def test_nobody_waits_to_cross_an_empty_road(tmp_path, episodes):
    (tmp_path / "routes.xml").write_text(NO_CARS)
    settings = {"demand": tmp_path / "routes.xml", "episodes": episodes}
    trial = Trial(load_scenario(case("pedestrians"), settings), "aos")
    assert 0 < longest_wait(trial, tmp_path / "out", "walk") < 30
