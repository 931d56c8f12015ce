import jax
import jax.numpy as jnp
import lineax
import numpy as np


def total(vector):
    return lineax.linear_solve(lineax.MatrixLinearOperator(2 * jnp.eye(2)), vector).value.sum()


assert np.allclose(jax.jit(jax.grad(total))(jnp.ones(2)), 0.5)
