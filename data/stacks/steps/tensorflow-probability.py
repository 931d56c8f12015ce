import jax
import numpy as np
from tensorflow_probability.substrates import jax as tfp


def log_density(mean):
    return tfp.distributions.Normal(mean, 1.0).log_prob(2.0)


assert np.allclose(jax.jit(jax.grad(log_density))(0.5), 1.5)
assert tfp.distributions.Gamma(2.0, 1.0).sample(seed=jax.random.PRNGKey(0)) > 0
