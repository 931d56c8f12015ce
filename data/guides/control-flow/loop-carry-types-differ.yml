id: "5691f0dc73b4"
repo: jax-ml/jax
slug: loop-carry-types-differ
writtenBy: model
errorMessage: "{name} function carry input and carry output must have equal types, but they differ:\n\n{differences}\n{pvary_msg}Revise the function so that all output types match the corresponding input types."
wordings:
  - "{name} function carry input and carry output must have equal types (e.g. shapes and dtypes of arrays), but they differ:\n\n{differences}\nRevise the function so that all output types (e.g. shapes and dtypes) match the corresponding input types."
  - "Scanned function carry input and carry output must have equal types (e.g. shapes and dtypes of arrays), but they differ:\n{differences}\nRevise the scanned function so that all output types (e.g. shapes and dtypes) match the corresponding input types."
  - "scan carry output and input must have identical types, got\n{diff}"
  - "body_fun output and input must have identical types, got\n{diff}"
errorClass: TypeError
common: 2
documentation: >-
  `lax.scan`, `lax.while_loop` and `lax.fori_loop` compile their body once and feed its result back
  in, so each array in the carry must come out with the shape and dtype it went in with. The message
  names the component that changed and gives its type before and after one step; older releases
  print the whole carry and mark that component `DIFFERENT`. A `fori_loop` is reported as a scan or
  a while loop, with your own value at index 1 of the carry when its bounds are static.
triggerScenarios: >-
  A scalar initial value such as `0.0` that the body broadcasts to an array. A dtype that gets
  promoted on the way: `bfloat16` to `float32`, `float32` to `float64`, an integer or boolean array
  to float. An array that grows by concatenation. Inside `jax.shard_map`, a constant initial value
  that the body combines with per-device data.
commonSituations: >-
  An environment whose reset returns a reward of shape `()` while its step returns `(1,)`. A
  recurrent state created without its batch axis. Mixed-precision layers stacked with a scan.
solutions:
  - >-
    Create the initial carry with the shape and dtype that the body returns, for example
    `jnp.zeros(xs.shape[1:], xs.dtype)` in place of `0.0`.
  - >-
    If the initial type is the one you want, restore it at the end of the body with
    `new.astype(old.dtype)` or `new.reshape(old.shape)`. Casting down rounds on every step.
  - >-
    To collect results, return them as the second output of `lax.scan`, which stacks them. In a
    while loop, allocate the largest buffer you may need and fill it with `.at[i].set(value)`.
  - >-
    If the message says the varying manual axes do not match, mark the initial value as varying with
    `jax.lax.pcast(init, ("i",), to="varying")`, using the axis names it prints.
exampleFix: |
  import jax.numpy as jnp
  from jax import lax

  rows = jnp.array([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]])

  def add_row(total, row):
      return total + row, None

  # before
  total, _ = lax.scan(add_row, 0.0, rows)

  # after
  total, _ = lax.scan(add_row, jnp.zeros(rows.shape[1:], rows.dtype), rows)
  assert total.tolist() == [9.0, 12.0]
preventionTips:
  - >-
    `jax.eval_shape(body, init, xs[0])` shows the types one scan step returns without computing
    anything.
references:
  - https://github.com/google/brax/issues/228
  - https://github.com/jax-ml/jax/issues/1686
  - https://github.com/jeertmans/DiffeRT/issues/280
tags: [control-flow, dtypes]
backgroundTag: control-flow-type-mismatch
