id: "222f64f32259"
repo: jax-ml/jax
slug: stax-dropout-needs-a-key
writtenBy: model
errorMessage: "Dropout layer requires apply_fun to be called with a PRNG key argument. That is, instead of `apply_fun(params, inputs)`, call it like `apply_fun(params, inputs, rng)` where `rng` is a PRNG key (e.g. from `jax.random.key`)."
errorClass: ValueError
documentation: >-
  The `Dropout` layer of `stax` looks for its PRNG key in a keyword argument named `rng`, and
  demands one even in test mode. The call that the message suggests does not work as written,
  because the key cannot be passed by position.
triggerScenarios: >-
  A network with dropout is applied as `apply(params, inputs)`, often in evaluation code.
solutions:
  - fix: >-
      Call the network with `rng=key`, using a fresh key for each training step. For evaluation, build
      the network with `mode="test"` on its dropout layers and pass any fixed key.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.example_libraries import stax

  init, apply = stax.serial(stax.Dense(4), stax.Dropout(0.5))
  init_key, dropout_key = jax.random.split(jax.random.key(0))
  _, params = init(init_key, (-1, 3))
  x = jnp.ones((2, 3))

  # before
  apply(params, x)

  # after
  assert apply(params, x, rng=dropout_key).shape == (2, 4)
tags: [random, nn]
backgroundTag: missing-argument
