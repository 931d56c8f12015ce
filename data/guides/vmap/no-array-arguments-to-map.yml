id: "d9e32a10f2af"
repo: jax-ml/jax
slug: no-array-arguments-to-map
writtenBy: model
errorMessage: "{name} wrapped function must be passed at least one argument containing an array or axis_size must be specified, got empty *args={args} and **kwargs={kwargs}"
wordings:
  - "{name} wrapped function must be passed at least one argument containing an array, got empty *args={args} and **kwargs={kwargs}"
errorClass: ValueError
documentation: >-
  The mapped function was called without any array, so there is no batch size to read. `None` and
  empty lists or dictionaries contain no arrays. The message prints what was passed.
triggerScenarios: >-
  Mapping an initialiser that takes no arguments. Data captured by a closure and not passed in. An
  empty parameter dictionary or list of samples.
solutions:
  - >-
    If the function needs no input, state the batch size with `axis_size=n`.
  - >-
    Pass the batched data as an argument. For random initialisation that is an array of keys from
    `jax.random.split`.
  - >-
    If the container should not be empty, fix the code that fills it, or skip the call in that case.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def initial_state():
      return jnp.array([0.0, 1.0])

  # before
  jax.vmap(initial_state)()

  # after
  assert jax.vmap(initial_state, axis_size=3)().tolist() == [[0.0, 1.0]] * 3
references:
  - https://github.com/jax-ml/jax/pull/8403
tags: [vmap]
backgroundTag: missing-argument
