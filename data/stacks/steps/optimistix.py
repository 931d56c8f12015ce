import jax.numpy as jnp
import numpy as np
import optimistix

solver = optimistix.FixedPointIteration(rtol=1e-4, atol=1e-4)
found = optimistix.fixed_point(lambda y, args: y / 2 + 1, solver, jnp.zeros(()))
assert np.allclose(found.value, 2, atol=0.01)
