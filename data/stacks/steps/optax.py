import jax
import numpy as np
import optax

optimizer = optax.chain(optax.clip_by_global_norm(1.0), optax.adam(0.1))


@jax.jit
def step(weights):
    gradients = jax.grad(lambda w: (w["w"] ** 2).sum())(weights)
    updates, _ = optimizer.update(gradients, optimizer.init(weights), weights)
    return optax.apply_updates(weights, updates)


assert np.allclose(step({"w": np.ones(2, np.float32)})["w"], 0.9)
