import gymnax
import jax

key = jax.random.PRNGKey(0)
environment, parameters = gymnax.make("CartPole-v1")
_, state = environment.reset(key, parameters)
assert environment.step(key, state, 1, parameters)[2] == 1
