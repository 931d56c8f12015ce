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
  - "cannot import name 'id_print' from 'jax.experimental.host_callback'"
  - "cannot import name 'barrier_wait' from 'jax.experimental.host_callback'"
errorClass: ImportError
documentation: >-
  The code uses `jax.experimental.host_callback`, which JAX has removed. It was the first way to
  call Python from compiled code. Its functions stopped working in JAX 0.4.35, and the empty module
  was deleted in 0.8.0. Three narrower callbacks replace it, and which one fits depends on what the
  Python function does.
triggerScenarios: >-
  A progress bar or logger inside `jax.lax.scan` that uses `id_tap` or `id_print`, in your code or
  in an older sampling or solver library.
solutions:
  - cause: The code calls Python through `host_callback`.
    fix: >-
      Replace `id_tap(fn, x)` with `jax.debug.callback(fn, x)`, which passes no `transforms` and
      under `jax.vmap` runs for each element, not once for the batch. Replace `id_print(x)` with
      `jax.debug.print("{}", x)`. Both return `None`, not `x`. For `call(fn, x, result_shape=s)`,
      use `jax.pure_callback(fn, s, x)`, or `jax.experimental.io_callback` if it has side effects.
      `barrier_wait` becomes `jax.effects_barrier()`. Unedited code needs JAX 0.4.34 or older, since
      0.4.35 to 0.7.2 import the module but cannot run it.
    install: jax<0.4.35
    example: |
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
references:
  - https://github.com/jax-ml/jax/blob/main/CHANGELOG.md
runOn: ["0.10.2", "0.12.1"]
tags: [deprecations, callbacks]
backgroundTag: removed-api
