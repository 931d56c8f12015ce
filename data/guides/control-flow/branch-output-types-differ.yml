id: "a85863ea3661"
repo: jax-ml/jax
slug: branch-output-types-differ
writtenBy: model
errorMessage: "{api_name} branches must have equal output types but they differ.\n\n{name1} is {info1}\n{name2} is {info2}\n\n{differences}\n{pvary_msg}Revise {name1} and/or {name2} so that all output types match."
wordings:
  - "true_fun and false_fun output must have identical types, got\n{diff}"
  - "true_fun output and false_fun output must have identical types, got\n{diff}"
  - "branch 0 and {i} outputs must have identical types, got\n{diff}"
  - "branch 0 output and branch {i} output must have identical types, got\n{diff}"
errorClass: TypeError
common: 2
documentation: >-
  The code after `lax.cond` or `lax.switch` is compiled before anyone knows which branch will run,
  so all branches must return the same shapes and dtypes. Unlike `jnp.where`, they neither broadcast
  nor promote: even `0` against `0.0` is refused. The message locates the two functions and prints
  the type each one returned.
triggerScenarios: >-
  A fallback branch returns a bare `0` or `jnp.nan` while the other returns an array. One branch
  divides, or mixes in a wider float, and so changes dtype. The branches slice or concatenate to
  different lengths.
commonSituations: >-
  Evaluating only every few training steps, with a dummy result for the skipped ones. Gradient
  accumulation where one branch yields `bfloat16` and the other `float32`.
solutions:
  - >-
    Build the fallback from an array of the right type, with `jnp.zeros_like(x)` or
    `jnp.full_like(x, value)`, and use `.astype` where only the dtype differs.
  - >-
    For a complicated result, get its types from `jax.eval_shape(real_branch, *operands)` and map
    `jnp.zeros_like` over them to make the dummy. That traces the real branch once more but does not
    run it.
  - >-
    If the lengths really differ, pad both to the longer one and return the valid length alongside.
    If the condition is a fixed setting, use a Python `if` on a static argument, which has no such
    rule.
  - >-
    Inside `jax.shard_map`, when only the varying axes differ, apply `jax.lax.pcast(out, ("i",),
    to="varying")` to the output that the message names.
exampleFix: |
  import jax.numpy as jnp
  from jax import lax

  grad = jnp.array([1.0, jnp.inf])
  finite = jnp.isfinite(grad).all()

  # before
  update = lax.cond(finite, lambda g: -0.1 * g, lambda g: 0, grad)

  # after
  update = lax.cond(finite, lambda g: -0.1 * g, lambda g: jnp.zeros_like(g), grad)
  assert update.tolist() == [0.0, 0.0]
references:
  - https://github.com/robfiras/loco-mujoco/issues/87
tags: [control-flow, dtypes]
backgroundTag: control-flow-type-mismatch
