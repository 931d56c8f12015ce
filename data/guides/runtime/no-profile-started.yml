id: "272fc2a06952"
repo: jax-ml/jax
slug: no-profile-started
writtenBy: model
errorMessage: "No profile started"
errorClass: RuntimeError
documentation: >-
  `jax.profiler.stop_trace` was called while no trace was being recorded in this process.
triggerScenarios: >-
  Tracing starts and stops at fixed step numbers, and a run resumed from a checkpoint between them.
  Or only process 0 starts the trace while all processes stop it.
solutions:
  - >-
    Wrap the steps in `with jax.profiler.trace(folder):`, which pairs the two calls.
  - >-
    Otherwise set a flag when you start the trace, and stop only if it is set.
exampleFix: |
  import pathlib
  import tempfile

  import jax
  import jax.numpy as jnp

  folder = tempfile.mkdtemp()

  # before
  jnp.ones(3).block_until_ready()
  jax.profiler.stop_trace()

  # after
  with jax.profiler.trace(folder):
      jnp.ones(3).block_until_ready()
  assert list(pathlib.Path(folder).rglob("*.xplane.pb"))
tags: [config]
backgroundTag: wrong-state
