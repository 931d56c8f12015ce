id: "b524fd20e5db"
repo: jax-ml/jax
slug: profile-already-started
writtenBy: model
errorMessage: "Profile has already been started. Only one profile may be run at a time."
errorClass: RuntimeError
documentation: >-
  A process can record one trace at a time, and an earlier `jax.profiler.start_trace` has not been
  matched by `stop_trace`.
triggerScenarios: >-
  `start_trace` is inside a loop, a notebook cell failed before it reached `stop_trace`, or a
  training framework is already profiling.
solutions:
  - >-
    Open a single `with jax.profiler.trace(...)` block around all the steps. It stops the trace even
    after an exception.
  - >-
    To recover in a running notebook, call `jax.profiler.stop_trace()` once.
exampleFix: |
  import tempfile
  import jax
  import jax.numpy as jnp
  from pathlib import Path

  logs = tempfile.mkdtemp()

  # before
  for step in range(2):
      jax.profiler.start_trace(logs)
      jnp.ones(4).sum().block_until_ready()

  # after
  with jax.profiler.trace(logs):
      for step in range(2):
          jnp.ones(4).sum().block_until_ready()
  assert list(Path(logs).rglob("*.xplane.pb"))
tags: [config]
backgroundTag: wrong-state
