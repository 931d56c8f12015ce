id: "5620e8993208"
repo: jax-ml/jax
slug: get-opaque-trace-state-moved
writtenBy: model
errorMessage: "jax.core.get_opaque_trace_state is deprecated. Use jax.extend.core.get_opaque_trace_state."
errorClass: DeprecationWarning
severity: warning
documentation: >-
  The code takes `get_opaque_trace_state` from `jax.core`, and the function has moved. Libraries
  with mutable modules call it to notice when an object is used under a different JAX transformation
  from the one that created it. It lives in `jax.extend.core` as of 0.10.0, and 0.11.0 turned the
  old name into an `AttributeError`.
triggerScenarios: >-
  Creating or calling a model with a release of a neural-network library, such as Flax or Haiku,
  that is older than your JAX. On a very old JAX the attribute is missing for the opposite reason:
  it had not been added yet.
solutions:
  - cause: The caller uses the function's old path.
    fix: >-
      Import `get_opaque_trace_state` from `jax.extend.core`. If the caller is your model library,
      upgrade it together with JAX. Until it has a suitable release, JAX has to stay below 0.11,
      where the old path only warns.
exampleFix: |
  import jax

  # before
  outer = jax.core.get_opaque_trace_state()

  # after
  from jax.extend.core import get_opaque_trace_state

  outer = get_opaque_trace_state()
  same_inside_jit = jax.jit(lambda: get_opaque_trace_state() == outer)()
  assert not same_inside_jit
runOn: ["0.10.2"]
tags: [deprecations, tracing]
backgroundTag: deprecated-api
