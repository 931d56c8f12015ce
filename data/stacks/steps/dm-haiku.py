import haiku as hk
import jax
import jax.numpy as jnp
import numpy as np

model = hk.transform(lambda x: hk.Linear(1, w_init=jnp.zeros)(x).sum())
rows = np.ones((2, 3), np.float32)
weights = jax.jit(model.init)(jax.random.PRNGKey(0), rows)
assert jax.jit(jax.grad(model.apply))(weights, None, rows)["linear"]["b"][0] == 2
