id: "2fde3bf59c5e"
repo: jax-ml/jax
slug: donated-buffers-were-not-usable
writtenBy: model
errorMessage: "Some donated buffers were not usable: {buffers}.\n{explanation}"
errorClass: UserWarning
severity: warning
documentation: >-
  Donation saves memory only when an output can take the place of the donated input. For the arrays
  listed, JAX found no output that fits. The results are correct, and you just do not get the
  saving.
triggerScenarios: >-
  The batch is donated along with the training state, though nothing of its size is returned. The
  function changes a parameter's dtype or sharding. An evaluation step has the same `donate_argnums`
  as the training step but returns only metrics.
solutions:
  - >-
    Donate only the arguments that the function returns updated versions of, typically parameters
    and optimiser state.
  - >-
    If a listed array should have been reused, make its replacement match: cast it back to the
    input's dtype and give it the same sharding.
  - >-
    If the donation is in a library and memory is sufficient, silence it with
    `warnings.filterwarnings("ignore", "Some donated buffers")`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def step(weights, batch):
      return weights + batch.mean(axis=0)

  weights, batch = jnp.zeros(3), jnp.ones((8, 3))

  # before
  weights = jax.jit(step, donate_argnums=(0, 1))(weights, batch)

  # after
  weights = jax.jit(step, donate_argnums=0)(weights, batch)
  assert weights.tolist() == [1.0, 1.0, 1.0]
references:
  - https://github.com/jax-ml/jax/issues/9237
tags: [transfers, jit]
backgroundTag: deleted-or-donated-buffer
