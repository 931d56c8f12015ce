id: "ea8f940d081b"
repo: jax-ml/jax
slug: jax-core-main-trace-removed
writtenBy: model
errorMessage: "module 'jax.core' has no attribute 'thread_local_state'"
wordings:
  - "module 'jax.core' has no attribute 'MainTrace'"
  - "cannot import name 'MainTrace' from 'jax.core'"
  - "module 'jax.core' has no attribute 'new_main'"
  - "cannot import name 'new_main' from 'jax.core'"
  - "module 'jax.core' has no attribute 'new_base_main'"
  - "cannot import name 'new_base_main' from 'jax.core'"
  - "module 'jax.core' has no attribute 'cur_sublevel'"
  - "cannot import name 'cur_sublevel' from 'jax.core'"
  - "module 'jax.core' has no attribute 'new_sublevel'"
  - "cannot import name 'new_sublevel' from 'jax.core'"
  - "module 'jax.core' has no attribute 'Sublevel'"
  - "cannot import name 'Sublevel' from 'jax.core'"
  - "'EvalTrace' object has no attribute 'level'"
  - "'DynamicJaxprTrace' object has no attribute 'level'"
  - "'DynamicJaxprTrace' object has no attribute 'main'"
  - "'EvalTrace' object has no attribute 'main'"
errorClass: AttributeError
documentation: >-
  The code uses JAX's old stack of numbered trace levels, which no longer exists. Release 0.4.36
  replaced it with a single current trace and deleted everything that managed the levels, including
  `MainTrace`, `new_main` and `cur_sublevel`. No renamed equivalents exist.
triggerScenarios: >-
  A library from before December 2024 either reads the stack to detect which transformation it is
  under, or implements a transformation of its own.
solutions:
  - cause: The code reads the trace stack, or pushes a trace of its own.
    fix: >-
      To detect a change of transformation, compare two results of `get_opaque_trace_state()` from
      `jax.extend.core` (in `jax.core` before 0.10). Up to JAX 0.6.0 the call needs an argument, as
      in `get_opaque_trace_state(convention="flax")`. A custom tracer has to be rewritten to install
      its trace with `jax.extend.core.set_current_trace`, which earlier releases than 0.10 keep in
      `jax.core`. Interpreting the output of `jax.make_jaxpr` is often less work.
  - cause: >-
      A Flax from before 0.10 reads the level of JAX's current trace.
    fix: >-
      Upgrade Flax, which then asks JAX for its trace state through a supported function.
    sign: >-
      The traceback ends in Flax's `tracers.py`.
    when: {frames: flax/core/tracers.py}
    only: {frames: flax}
    install: flax>=0.10.0
exampleFix: |
  import jax

  # before
  level = jax.core.thread_local_state.trace_state.trace_stack.dynamic.level

  # after
  from jax.extend.core import get_opaque_trace_state

  created_under = get_opaque_trace_state()

  def is_transformed():
      return get_opaque_trace_state() != created_under

  assert not is_transformed()
  assert jax.jit(is_transformed)()
references:
  - https://github.com/tenstorrent/tt-forge-onnx/pull/2346
tags: [deprecations, tracing]
backgroundTag: removed-api
