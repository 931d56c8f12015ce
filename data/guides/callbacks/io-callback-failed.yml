id: "e31e58d22f65"
repo: jax-ml/jax
slug: io-callback-failed
writtenBy: model
errorMessage: "jax.io_callback failed"
documentation: >-
  The function passed to `io_callback` raised while the compiled program was running, and its
  traceback follows this log line. The computation fails as well, but whatever the callback had
  already written or changed stays that way.
triggerScenarios: >-
  A logger or serialiser is handed JAX arrays where it expects Python numbers. A file or connection
  was closed before the callback ran. A data iterator ran out.
solutions:
  - >-
    Fix the exception in the traceback. For a serialiser or logger, convert arguments inside the
    callback with `float(x)` or `x.tolist()`.
  - >-
    Call `jax.effects_barrier()` before closing anything that callbacks use, because they can run
    after the jitted call has returned.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import io_callback

  import json

  lines = []

  # before
  def record(loss):
      lines.append(json.dumps({"loss": loss}))

  io_callback(record, None, jnp.float32(0.5))
  jax.effects_barrier()

  # after
  def record(loss):
      lines.append(json.dumps({"loss": float(loss)}))

  io_callback(record, None, jnp.float32(0.5))
  jax.effects_barrier()
  assert lines == ['{"loss": 0.5}']
tags: [callbacks]
backgroundTag: callback-contract
