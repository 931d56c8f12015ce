from importlib.util import find_spec

import flax.linen as nn
import jax
import numpy as np


class Model(nn.Module):
    @nn.compact
    def __call__(self, x):
        return nn.Dense(1, kernel_init=nn.initializers.zeros)(x).sum()


rows = np.ones((2, 3), np.float32)
weights = jax.jit(Model().init)(jax.random.PRNGKey(0), rows)
gradients = jax.jit(jax.grad(Model().apply))(weights, rows)
assert gradients["params"]["Dense_0"]["bias"][0] == 2

if find_spec("flax.nnx"):
    from flax import nnx

    layer = nnx.Linear(3, 1, kernel_init=nn.initializers.zeros, rngs=nnx.Rngs(0))
    gradients = nnx.jit(nnx.grad(lambda layer: layer(rows).sum()))(layer)
    assert jax.tree_util.tree_leaves(gradients)[0][0] == 2
