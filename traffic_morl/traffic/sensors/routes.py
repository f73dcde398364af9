"""The part of its route that a vehicle drives, which need not start at the route's first edge."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

Turn = tuple[str, str]  # from one edge to the next


def turns_driven(sumo: Any, vehicle: str, odometer: float, wanted: Container[Turn]) -> Iterator[Turn]:
    """Those of the `wanted` turns that the vehicle has begun since it entered, in their order."""
    is_inside = sumo.vehicle.getRoadID(vehicle).startswith(":")
    if not (edges_left := sumo.vehicle.getRouteIndex(vehicle) + is_inside):
        return
    turns = [*pairwise(sumo.vehicle.getRoute(vehicle)[: edges_left + 1])]
    for number, turn in enumerate(turns):
        if turn in wanted:
            later = turns[number + 1 :]
            since = sumo.vehicle.getLanePosition(vehicle) + sum(edge_length(sumo, edge) for edge, _ in later)
            since += sum(_junction_length(sumo, one) for one in later[: len(later) - is_inside])
            if since < odometer or (is_inside and not later):
                yield turn


def waiting_routes(sumo: Any, vehicles: Iterable[str]) -> dict[str, Sequence[str]]:
    """The routes of vehicles that wait to enter, each from the edge at which it waits."""
    waiting_at: dict[str, set[str]] = {}
    routes = {}
    for vehicle in vehicles:
        route = routes[vehicle] = sumo.vehicle.getRoute(vehicle)
        for start, edge in enumerate(route):
            if edge not in waiting_at:
                waiting_at[edge] = set(sumo.edge.getPendingVehicles(edge))
            if vehicle in waiting_at[edge]:
                routes[vehicle] = route[start:]
                break
    return routes


def edge_length(sumo: Any, edge: str) -> float:
    return sumo.lane.getLength(f"{edge}_0")


def _junction_length(sumo: Any, turn: Turn) -> float:
    """Of the shortest way through."""
    start, end = turn
    lanes = (f"{start}_{number}" for number in range(sumo.edge.getLaneNumber(start)))
    links = (link for lane in lanes for link in sumo.lane.getLinks(lane))
    return min((length for onto, *_, length in links if sumo.lane.getEdgeID(onto) == end), default=0)
