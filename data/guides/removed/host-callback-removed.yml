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
  `host_callback` was the first way to call Python from compiled code. Its functions stopped working
  in JAX 0.4.35, and the empty module was deleted in 0.8.0. Three narrower callbacks replace it, and
  which one fits depends on what the Python function does.
triggerScenarios: >-
  A progress bar or logger inside `jax.lax.scan` that uses `id_tap` or `id_print`, in your code or
  in an older sampling or solver library.
solutions:
  - cause: The code calls Python through `host_callback`.
    fix: >-
      Replace `id_tap(fn, x)` with `jax.debug.callback(fn, x)`, which passes no `transforms` and under
      `jax.vmap` runs for each element, not once for the batch. Replace `id_print(x)` with
      `jax.debug.print("{}", x)`. Both return `None`, not `x`. For `call(fn, x, result_shape=s)`, use
      `jax.pure_callback(fn, s, x)`, or `jax.experimental.io_callback` if it has side effects.
      `barrier_wait` becomes `jax.effects_barrier()`.
    sign: The import is in a file that you wrote or copied.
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
  - cause: An older NumPyro or another library imports it.
    fix: >-
      Upgrade that library, for example with `pip install -U numpyro`. Going back in JAX helps only
      as far as 0.4.34, since 0.4.35 to 0.7.2 import the module but cannot run it.
    sign: The traceback ends in `numpyro/util.py` or elsewhere under `site-packages`.
    when: {frames: [flax/__init__.py, flax/linen/__init__.py, haiku/__init__.py, optax/__init__.py, chex/__init__.py,
          equinox/__init__.py, numpyro/__init__.py, diffrax/__init__.py, orbax/checkpoint/__init__.py,
          blackjax/__init__.py, jaxopt/__init__.py, jax_md/__init__.py, distrax/__init__.py, rlax/__init__.py,
          jraph/__init__.py, brax/__init__.py, neural_tangents/__init__.py, objax/__init__.py, trax/__init__.py]}
    needs: an old library, such as NumPyro 0.13
references:
  - https://github.com/jax-ml/jax/blob/main/CHANGELOG.md
runOn: ["0.10.2", "0.12.1"]
tags: [deprecations, callbacks]
backgroundTag: removed-api
