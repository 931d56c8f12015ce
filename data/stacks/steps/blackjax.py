import blackjax
import jax
import numpy as np


def step(key):
    sampler = blackjax.mala(lambda x: -(x**2).sum(), 0.1)
    return sampler.step(key, sampler.init(np.ones(2, np.float32)))[0].position


if hasattr(blackjax, "mala"):
    assert np.isfinite(jax.jit(step)(jax.random.PRNGKey(0))).all()
