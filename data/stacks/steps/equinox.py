import equinox as eqx
import jax
import numpy as np


@eqx.filter_jit
def step(layer):
    gradients = eqx.filter_grad(lambda layer: layer(np.ones(3, np.float32)).sum())(layer)
    return eqx.apply_updates(layer, gradients)


before = eqx.nn.Linear(3, 1, key=jax.random.PRNGKey(0))
assert np.allclose(step(before).bias, before.bias + 1)
