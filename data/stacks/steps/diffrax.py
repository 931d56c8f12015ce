import diffrax
import jax
import numpy as np


def end(start):
    term = diffrax.ODETerm(lambda t, y, args: -y)
    return diffrax.diffeqsolve(term, diffrax.Euler(), 0.0, 1.0, 0.5, start, max_steps=4).ys[0]


assert np.allclose(jax.jit(jax.grad(end))(1.0), 0.25)
