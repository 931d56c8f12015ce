id: "df47ca06124c"
repo: jax-ml/jax
slug: pmap-static-argument-not-positional
writtenBy: model
errorMessage: "pmapped function has static_broadcasted_argnums={argnums} but was called with only {count} positional argument{s}. All static broadcasted arguments must be passed positionally."
errorClass: ValueError
documentation: >-
  `static_broadcasted_argnums` holds zero-based positions in the call, and one of them is past the
  last positional argument. Unlike `jax.jit`, `jax.pmap` does not match such a position to a keyword
  or a default.
triggerScenarios: >-
  A static flag passed by name or left at its default. An index that was not lowered when a
  parameter was removed.
solutions:
  - >-
    Pass the static argument by position in every call, even when it has a default.
  - >-
    Bind it with `functools.partial` before applying `jax.pmap`, and remove its index. You then keep
    one mapped function per value.
exampleFix: |
  from functools import partial

  import jax
  import jax.numpy as jnp

  jax.config.update("jax_num_cpu_devices", 2)

  @partial(jax.pmap, static_broadcasted_argnums=1)
  def activate(x, clip):
      return jnp.maximum(x, 0.0) if clip else x

  x = jnp.array([-1.0, 2.0])

  # before
  activate(x, clip=True)

  # after
  assert activate(x, True).tolist() == [0.0, 2.0]
tags: [pmap]
backgroundTag: static-argument-misuse
