id: "e9db23655999"
repo: jax-ml/jax
slug: cannot-export-host-callbacks
writtenBy: model
errorMessage: "serialization of host_callbacks is not yet implemented"
errorClass: NotImplementedError
documentation: >-
  The function calls back into Python while it runs, and a Python function in this process cannot be
  stored in an exported program. The message covers every kind of callback, not only the former
  `host_callback` module.
triggerScenarios: >-
  A `jax.debug.print` or `jax.debug.callback` was left in. Part of the computation goes through
  `jax.pure_callback` or `jax.experimental.io_callback`. A library adds a callback for a progress
  bar or a run-time check.
solutions:
  - >-
    Take debugging and logging callbacks out of the exported function. Return the values you wanted
    to see and print them in the caller.
  - >-
    Rewrite a `jax.pure_callback` in JAX operations, or export the parts before and after it
    separately and run the Python step between them.
  - >-
    To find a callback that a library added, search the text of `jax.make_jaxpr(f)(*args)` for
    `callback` and `debug_print`, then turn off the feature that it belongs to.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax import export

  x = jnp.array([3.0, 4.0])

  # before
  def normalize(x):
      norm = jnp.linalg.norm(x)
      jax.debug.print("norm {}", norm)
      return x / norm

  export.export(jax.jit(normalize))(x)

  # after
  def normalize(x):
      norm = jnp.linalg.norm(x)
      return x / norm, norm

  unit, norm = export.export(jax.jit(normalize))(x).call(x)
  assert jnp.isclose(norm, 5.0)
tags: [export, callbacks]
backgroundTag: export-compatibility
