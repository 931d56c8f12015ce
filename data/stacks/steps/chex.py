import chex
import jax
import numpy as np


@chex.dataclass
class State:
    weights: np.ndarray


@jax.jit
def step(state):
    chex.assert_shape(state.weights, (2,))
    return state.replace(weights=state.weights - 1)


assert np.allclose(step(State(weights=np.ones(2))).weights, 0)
