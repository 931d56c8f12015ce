import jax
import numpyro
import numpyro.distributions as dist
from numpyro.infer import SVI, Trace_ELBO


def model():
    numpyro.sample("y", dist.Normal(numpyro.param("mean", 0.0), 1.0), obs=1.0)


def step(key):
    svi = SVI(model, lambda: None, numpyro.optim.SGD(0.1), Trace_ELBO())
    return svi.get_params(svi.update(svi.init(key))[0])


assert jax.jit(step)(jax.random.PRNGKey(0))["mean"] > 0
