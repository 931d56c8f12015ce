import brax.training.agents.ppo.train  # noqa: F401
import jax
from brax import envs

environment = envs.get_environment("fast")
state = environment.reset(jax.random.PRNGKey(0))
assert jax.jit(environment.step)(state, jax.numpy.ones(1)).reward > 0
