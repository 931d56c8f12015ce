program: |
  import jax
  import jax.numpy as jnp
  import numpy as np
  from jax import lax

  dt = 0.5
  F = jnp.array([[1, 0, dt, 0], [0, 1, 0, dt], [0, 0, 1, 0], [0, 0, 0, 1]])
  H = jnp.eye(2, 4)
  Q = 1e-4 * jnp.eye(4)
  R = 0.01 * jnp.eye(2)

  rng = np.random.default_rng(0)
  times = dt * np.arange(1, 15)
  velocity = rng.normal(size=(6, 2))
  positions = times[None, :, None] * velocity[:, None, :]
  observations = positions + 0.1 * rng.normal(size=positions.shape)


  def step(carry, inputs):
      mean, cov = carry
      y, seen = inputs
      mean = F @ mean
      cov = F @ cov @ F.T + Q
      residual = y - H @ mean
      S = H @ cov @ H.T + R
      gain = jnp.linalg.solve(S, H @ cov).T
      gain = jnp.where(seen, gain, 0.0)
      mean = mean + gain @ residual
      cov = cov - gain @ H @ cov
      return (mean, cov), mean


  def kalman(mean0, cov0, ys, observed):
      _, means = lax.scan(step, (mean0, cov0), (ys, observed))
      return means


  mean0 = jnp.zeros(4)
  cov0 = jnp.eye(4)
  observed = jnp.ones(len(times), dtype=bool)
  observed = observed.at[5].set(False)

  filter_all = jax.jit(jax.vmap(kalman, in_axes=(None, None, 0, None)))
  means = filter_all(mean0, cov0, observations, observed)

  estimate = np.asarray(means)[:, -1, 2:]
  assert np.abs(estimate - velocity).max() < 0.15
mistakes:
  - mistake: "The initial mean is written with integer literals."
    right: "mean0 = jnp.zeros(4)"
    wrong: "mean0 = jnp.array([0, 0, 0, 0])"
    fix: ["float", "dtype", "astype"]
  - mistake: "vmap maps the shared arguments too, as in_axes is left out."
    right: "jax.vmap(kalman, in_axes=(None, None, 0, None))"
    wrong: "jax.vmap(kalman)"
    fix: ["in_axes", "None"]
  - mistake: "in_axes has no entry for the last argument."
    right: "(None, None, 0, None)"
    wrong: "(None, None, 0)"
    fix: ["in_axes", "one entry"]
  - mistake: "A Python if tests the traced flag of a missing observation."
    right: "gain = jnp.where(seen, gain, 0.0)"
    wrong: "if not seen:\n        gain = jnp.zeros_like(gain)"
    fix: ["where", "lax.cond"]
  - mistake: "NumPy's solve is called on traced arrays."
    right: "jnp.linalg.solve"
    wrong: "np.linalg.solve"
    fix: ["jnp.", "jax.numpy"]
  - mistake: "An element of a JAX array is assigned in place."
    right: "observed = observed.at[5].set(False)"
    wrong: "observed[5] = False"
    fix: [".at[", ".set("]
  - mistake: "The flags are one shorter than the observations they are scanned with."
    right: "jnp.ones(len(times), "
    wrong: "jnp.ones(len(times) - 1, "
    fix: ["same length", "leading", "first axis"]
  - mistake: "The carry comes back as a list although it went in as a tuple."
    right: "return (mean, cov), mean"
    wrong: "return [mean, cov], mean"
    fix: ["tuple", "same structure", "container"]
  - mistake: "The transition matrix stays a nested Python list."
    right: "jnp.array([[1, 0, dt, 0], [0, 1, 0, dt], [0, 0, 1, 0], [0, 0, 0, 1]])"
    wrong: "[[1, 0, dt, 0], [0, 1, 0, dt], [0, 0, 1, 0], [0, 0, 0, 1]]"
    fix: ["jnp.array", "asarray"]
  - mistake: "The elementwise * is used for a matrix product."
    right: "gain @ residual"
    wrong: "gain * residual"
    fix: ["@", "matmul", "dot"]
