"""The part of its route that a vehicle drives, which need not start at the route's first edge."""

from collections.abc import Container, Iterable, Sequence
from itertools import dropwhile, pairwise
from typing import Any

Turn = tuple[str, str]  # from one edge to the next


def turns_driven(sumo: Any, vehicle: str, odometer: float, wanted: Container[Turn]) -> list[Turn]:
    """Those of the `wanted` turns that the vehicle has begun since it entered, in their order."""
    is_inside = sumo.vehicle.getRoadID(vehicle).startswith(":")
    if not (edges_left := sumo.vehicle.getRouteIndex(vehicle) + is_inside):
        return []
    behind = pairwise(sumo.vehicle.getRoute(vehicle)[: edges_left + 1])
    turns, driven = [*dropwhile(lambda turn: turn not in wanted, behind)], []
    since = sumo.vehicle.getLanePosition(vehicle)  # metres, going back along the route
    while turns and (is_inside or since < odometer):
        driven.append(turn := turns.pop())
        if turns:
            since += edge_length(sumo, turn[0]) + (0 if is_inside else _junction_length(sumo, turn))
        is_inside = False
    return [turn for turn in reversed(driven) if turn in wanted]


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
