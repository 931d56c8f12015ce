import jax
import jax.numpy as jnp
import jax.scipy.linalg
import numpy as np


def loss(weights, rows):
    outputs = jax.vmap(lambda row: jax.nn.tanh(row @ weights["w"]))(rows.reshape(4, 3))
    return jnp.mean((outputs[:, :1] - 1) ** 2)


@jax.jit
def step(weights, rows):
    gradients = jax.grad(loss)(weights, rows)
    return jax.tree_util.tree_map(lambda w, g: w - 0.1 * g, weights, gradients)


before = {"w": jnp.zeros((3, 2))}
after = step(before, np.ones(12, np.float32))
assert np.asarray(after["w"])[0, 0] > 0, repr(after)
assert np.allclose(jax.scipy.linalg.solve(2 * np.eye(2), np.ones(2)), 0.5)
assert jnp.asarray(np.ones(2), jnp.bfloat16).dtype.name == "bfloat16"
