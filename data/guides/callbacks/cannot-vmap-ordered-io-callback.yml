id: "a701d4303767"
repo: jax-ml/jax
slug: cannot-vmap-ordered-io-callback
writtenBy: model
errorMessage: "Cannot `vmap` ordered IO callback."
errorClass: ValueError
documentation: >-
  `ordered=True` promises that callbacks run in program order. `jax.vmap` advances all the elements
  of a batch together, so it cannot keep the order that a loop over them would have.
triggerScenarios: >-
  A function that logs or reads data with an ordered `io_callback` is mapped over seeds,
  environments or examples.
solutions:
  - fix: >-
      Replace `jax.vmap` with `jax.lax.map`, which keeps the order by handling one element at a time.
      You lose the speed of batching. If order does not matter, drop `ordered=True`. Pass an index
      along so that the host can tell the calls apart. Or move the callback outside the mapped
      function and give it the whole batch in one call.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import io_callback

  seen = []

  def step(x):
      io_callback(lambda v: seen.append(int(v)), None, x, ordered=True)
      return 2 * x

  # before
  jax.vmap(step)(jnp.arange(3))

  # after
  jax.lax.map(step, jnp.arange(3))
  jax.effects_barrier()
  assert seen == [0, 1, 2]
tags: [callbacks, vmap]
backgroundTag: callback-contract
