"""Every seed of a trial, derived from its one training seed."""

import numpy as np


def _derived(*keys: int) -> int:
    return int(np.random.SeedSequence(keys).generate_state(1)[0]) % 2**30


# Training seeds are even and evaluation seeds odd, so no evaluation ever meets demand that was trained on.
def training_seed(seed: int, episode: int) -> int:
    return 2 * _derived(0, episode, seed)


def evaluation_seed(seed: int, episode: int) -> int:
    return 2 * _derived(1, episode, seed) + 1


def agent_seed(seed: int, light: int) -> int:
    return _derived(2, light, seed)
