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
  - "true_fun and false_fun output must have identical types, got\n{first}\nand\n{second}."
  - "{what1} and {what2} must have identical types, got\n{diff}."
errorClass: TypeError
common: 2
compare: shapes
symptoms:
  - cond
  - switch
  - if and else of cond return different shapes
  - cond fails when one side returns an int and the other a float
  - returning zero from one side of cond and an array from the other fails
documentation: >-
  The branches of `lax.cond` or `lax.switch` return different shapes or dtypes. They must agree,
  because the code that follows is compiled before it is known which branch will run. Unlike
  `jnp.where`, these functions neither broadcast nor promote: even `0` against `0.0` is refused. The
  message locates the two functions and prints the type each one returned.
triggerScenarios: >-
  A fallback branch returns a bare `0` or `jnp.nan` while the other returns an array. One branch
  divides, or mixes in a wider float, and so changes dtype. The branches slice or concatenate to
  different lengths.
commonSituations: >-
  Evaluating only every few training steps, with a dummy result for the skipped ones. Gradient
  accumulation where one branch yields `bfloat16` and the other `float32`.
solutions:
  - cause: A fallback branch returns a scalar where the other returns an array.
    fix: >-
      If the result should be one number, such as a loss, reduce the array in the other branch.
      Otherwise build the fallback with `jnp.zeros_like(x)` or `jnp.full_like(x, value)`, where `x`
      is like the other branch's result. For a complicated result, map `jnp.zeros_like` over
      `jax.eval_shape(real_branch, *operands)`.
    sign: One of the two types is a scalar, such as `int32[]`.
    when:
      text: ['[] but', '[], so']
      unless:
        text: output types but they differ
        unless: {text: shapes do not match}
    example: |
      import jax.numpy as jnp
      from jax import lax

      grad = jnp.array([1.0, jnp.inf])
      finite = jnp.isfinite(grad).all()

      # before
      update = lax.cond(finite, lambda g: -0.1 * g, lambda g: 0, grad)

      # after
      update = lax.cond(finite, lambda g: -0.1 * g, lambda g: jnp.zeros_like(g), grad)
      assert update.tolist() == [0.0, 0.0]
  - cause: The branches return the same shape in different dtypes.
    fix: >-
      Write `0.0` for `0`, or cast the narrower result up with `.astype(other.dtype)`: an integer to
      a float, `bfloat16` to `float32`. The other way round also runs, but turns 0.75 into 0 or
      loses precision.
    sign: The message says only that the dtypes do not match.
    when: {text: dtypes do not match, unless: {text: shapes do not match}}
    example: |
      import jax.numpy as jnp
      from jax import lax

      errors, evaluate = jnp.array([1.0, 3.0]), jnp.array(True)

      # before
      lax.cond(evaluate, lambda: errors.mean(), lambda: 0)

      # after
      assert lax.cond(evaluate, lambda: errors.mean(), lambda: 0.0) == 2.0
  - cause: The branches return arrays of different shapes.
    fix: >-
      Make the branch whose shape is not the one you mean return that of the other, as with
      `jnp.zeros_like(x)` for a fallback. If the lengths really differ, pad both to the longer one and
      return the valid length alongside. If the condition is a fixed setting, use a Python `if` on a
      static argument.
    sign: Both types have axes, and their shapes differ.
    when: {text: shapes do not match, unless: {text: ['[] but', '[], so', manual, pcast, pvary]}}
    example: |
      import jax.numpy as jnp
      from jax import lax

      x, short = jnp.array([1, 2, 3]), jnp.array(True)

      # before
      lax.cond(short, lambda: x[:2], lambda: x)

      # after
      y, length = lax.cond(short, lambda: (jnp.pad(x[:2], (0, 1)), 2), lambda: (x, 3))
      assert y[:length].tolist() == [1, 2]
  - cause: Inside `jax.shard_map`, one branch returns per-device data and the other a constant.
    fix: Apply `jax.lax.pcast(out, ("i",), to="varying")` to the output that the message names.
    sign: Only the varying manual axes of the two types differ.
    when: {text: [varying manual axes, pcast, pvary]}
    example: |
      import jax
      import jax.numpy as jnp
      from jax import lax

      jax.config.update("jax_num_cpu_devices", 2)
      jax.set_mesh(jax.make_mesh((2,), ("i",)))
      x = jax.device_put(jnp.array([-1.0, 2.0]), jax.P("i"))

      def keep_positive(v):
          return lax.cond(v[0] > 0, lambda: v, zeros)

      # before
      zeros = lambda: jnp.zeros(1)
      jax.shard_map(keep_positive, out_specs=jax.P("i"))(x)

      # after
      zeros = lambda: lax.pcast(jnp.zeros(1), ("i",), to="varying")
      assert jax.shard_map(keep_positive, out_specs=jax.P("i"))(x).tolist() == [0.0, 2.0]
references:
  - https://github.com/robfiras/loco-mujoco/issues/87
tags: [control-flow, dtypes]
backgroundTag: control-flow-type-mismatch
