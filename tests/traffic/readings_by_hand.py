import numpy as np

from traffic_morl.traffic.sensors import readings as columns


def vehicle(**values):
    """A row of the readings: by default a car that stands at link 0 of light 0."""
    row = np.zeros(columns.COLUMNS)
    for name, value in ({"next_light": columns.NO_LIGHT} | values).items():
        row[getattr(columns, name.upper())] = value
    return row


def readings_of(vehicles, lights=1, links=2, interval=10.0, **others):
    table = np.reshape(vehicles, (-1, columns.COLUMNS))
    return columns.Readings(
        lights=[f"light {number}" for number in range(lights)],
        interval=interval,
        vehicles=[f"flow.{number}" for number in range(len(table))],
        table=table,
        crossed=np.zeros(lights),
        pedestrians=np.zeros((lights, links)),
        inside=np.zeros((lights, links)),
        sumo=None,
    )._replace(**others)
