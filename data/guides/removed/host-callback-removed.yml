id: "31cda0854f3a"
repo: jax-ml/jax
slug: host-callback-removed
writtenBy: model
errorMessage: "cannot import name 'host_callback' from 'jax.experimental'"
wordings:
  - "jax.experimental.host_callback has been deprecated since March 2024 and is now no longer supported. See https://github.com/jax-ml/jax/issues/20385"
  - "module 'jax.experimental.host_callback' has no attribute 'id_tap'"
  - "module 'jax.experimental.host_callback' has no attribute 'id_print'"
  - "module 'jax.experimental.host_callback' has no attribute 'call'"
  - "module 'jax.experimental.host_callback' has no attribute 'barrier_wait'"
  - "module 'jax.experimental' has no attribute 'host_callback'"
  - "No module named 'jax.experimental.host_callback'"
errorClass: ImportError
documentation: >-
  `host_callback` was the first way to call Python from compiled code. Its functions stopped working
  in JAX 0.4.35, and the empty module was deleted in 0.8.0. Three narrower callbacks replace it, and
  which one fits depends on what the Python function does.
triggerScenarios: >-
  A progress bar or logger inside `jax.lax.scan` that uses `id_tap` or `id_print`, in your code or
  in an older sampling or solver library.
solutions:
  - >-
    Replace `id_tap(fn, x)` with `jax.debug.callback(fn, x)`, and `id_print` with `jax.debug.print`.
    Remove the `transforms` parameter from `fn`, and do not use the return value, which is `None`.
  - >-
    Replace `call` with `jax.pure_callback` if the function only computes a result, or
    `jax.experimental.io_callback` if it has side effects. Both take the result's shape and dtype as
    their second argument.
  - >-
    Where the code called `barrier_wait`, use `jax.effects_barrier()`.
  - >-
    If a dependency does the import, upgrade it. Going back helps only as far as 0.4.34, since later
    releases import the module but cannot run it.
exampleFix: |
  import jax

  losses = []

  # before
  from jax.experimental import host_callback

  @jax.jit
  def step(x):
      return host_callback.id_tap(lambda v, transforms: losses.append(float(v)), x**2)

  # after
  @jax.jit
  def step(x):
      loss = x**2
      jax.debug.callback(lambda v: losses.append(float(v)), loss)
      return loss

  step(3.0)
  jax.effects_barrier()
  assert losses == [9.0]
runOn: ["0.10.2", "0.12.1"]
tags: [deprecations, callbacks]
backgroundTag: removed-api
