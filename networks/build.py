"""Rebuilds every bundled network from its node and edge sources: `python networks/build.py`."""

import re
from pathlib import Path

from traffic_morl.traffic.sumo.tools import run_tool

for recipe in sorted(Path(__file__).parent.glob("*/build.netccfg")):
    run_tool("netconvert", "-c", recipe.name, folder=recipe.parent)
    # The header holds the time of the build, which would make every rebuild look like a change.
    network = recipe.with_name("network.net.xml")
    network.write_text(re.sub(r"<!--.*?-->\s*", "", network.read_text(), count=1, flags=re.DOTALL))
