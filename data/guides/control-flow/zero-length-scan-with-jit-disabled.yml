id: "4e84b2308210"
repo: jax-ml/jax
slug: zero-length-scan-with-jit-disabled
writtenBy: model
errorMessage: "zero-length scan is not supported in disable_jit() mode because the output type is unknown."
errorClass: ValueError
documentation: >-
  With compilation switched off, `lax.scan` is a Python loop that learns the shape of its outputs by
  running the body. With zero steps the body never runs, so JAX cannot build the empty result. The
  same call works when compilation is on.
triggerScenarios: >-
  Debugging under `jax.disable_jit()` or `JAX_DISABLE_JIT=1` with an empty sequence, zero warm-up
  steps, or a remainder chunk that happens to hold nothing.
solutions:
  - fix: >-
      Turn compilation back on around that one call with `jax.disable_jit(False)`. The rest of the
      program still runs eagerly. Or skip the scan with a Python `if` when the length is zero, and use
      the initial carry as the result.
exampleFix: |
  import jax
  from jax import lax

  def warm_up(x, steps):
      return lax.scan(lambda x, _: (x + 1, x), x, None, length=steps)

  # before
  with jax.disable_jit():
      x, history = warm_up(5.0, steps=0)

  # after
  with jax.disable_jit():
      with jax.disable_jit(False):
          x, history = warm_up(5.0, steps=0)
  assert x == 5.0 and history.shape == (0,)
tags: [control-flow, config]
backgroundTag: unsupported-feature
