import distrax
import jax
import numpy as np


def log_density(mean):
    return distrax.Normal(mean, 1.0).log_prob(2.0)


assert np.allclose(jax.jit(jax.grad(log_density))(0.5), 1.5)
