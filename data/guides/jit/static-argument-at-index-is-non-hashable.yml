id: "c0f895b2118f"
repo: jax-ml/jax
slug: static-argument-at-index-is-non-hashable
writtenBy: model
errorMessage: "Non-hashable static arguments are not supported, as this can lead to unexpected cache-misses. Static argument (index {i}) of type {type} for function {name} is non-hashable."
wordings:
  - "Non-hashable static arguments are not supported, as this can lead to unexpected cache-misses. Static argument (name {k}) of type {arg} for function {__name__} is non-hashable."
errorClass: ValueError
documentation: >-
  A static argument becomes part of the key under which the traced function is cached, so it has to be
  hashable. The index counts positional arguments from 0. In recent releases this wording comes from
  `jax.pmap`; older ones also used it for `jax.make_jaxpr` and for lowering a jitted function.
triggerScenarios: >-
  A dict of hyperparameters, a list or an array at a position listed in `static_broadcasted_argnums` or
  `static_argnums`.
solutions:
  - fix: >-
      If the argument is just numbers that every device should share, do not make it static: give it
      `None` in `in_axes`. Changing the numbers then needs no new compilation. If it controls shapes
      or Python branches, convert it to a tuple or a frozen dataclass whose fields are hashable too.
exampleFix: |
  import jax
  import jax.numpy as jnp

  jax.config.update("jax_num_cpu_devices", 2)
  grads = jnp.array([2.0, 4.0])

  def step(grad, settings):
      return -settings["rate"] * grad

  # before
  jax.pmap(step, static_broadcasted_argnums=1)(grads, {"rate": 0.5})

  # after
  updates = jax.pmap(step, in_axes=(0, None))(grads, {"rate": 0.5})
  assert updates.tolist() == [-1.0, -2.0]
tags: [jit, pmap]
backgroundTag: static-argument-misuse
