id: "6d85346cc0a6"
repo: jax-ml/jax
slug: io-effect-in-vmap-of-cond
writtenBy: model
errorMessage: "IO effect not supported in vmap-of-cond."
errorClass: NotImplementedError
documentation: >-
  When `jax.vmap` meets a `jax.lax.cond`, it may have to run both branches for every element and
  select afterwards. An `io_callback` in a branch would then fire for elements that never took it,
  so JAX refuses.
triggerScenarios: >-
  Conditional logging or a progress bar, such as a report every hundred steps, in a training
  function that is mapped over seeds or chains.
solutions:
  - fix: >-
      Call the callback unconditionally, pass it the condition, and test that in Python. Every element
      then costs a trip to the host. Or use `jax.lax.map` instead of `jax.vmap`, so that each element
      takes a real branch, one after another. Or return the values and the condition from the mapped
      function and report them outside it.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import io_callback

  alerts = []
  losses = jnp.array([0.5, 7.0])

  def alert(loss, wanted=True):
      if wanted:
          alerts.append(float(loss))

  # before
  def watch(loss):
      jax.lax.cond(loss > 1, lambda: io_callback(alert, None, loss), lambda: None)

  jax.vmap(watch)(losses)

  # after
  def watch(loss):
      io_callback(alert, None, loss, loss > 1)

  jax.vmap(watch)(losses)
  jax.effects_barrier()
  assert alerts == [7.0]
tags: [callbacks, vmap, control-flow]
backgroundTag: callback-contract
