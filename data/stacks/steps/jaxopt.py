import jax
import jaxopt
import numpy as np

solver = jaxopt.GradientDescent(lambda w: (w**2).sum(), stepsize=0.5, maxiter=2)
assert np.allclose(jax.jit(lambda w: solver.run(w)[0])(np.ones(2, np.float32)), 0)
