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
compare: shapes
symptoms:
  - scan
  - while_loop
  - fori_loop
  - carry
  - loop state changes shape between iterations
  - cannot grow or append to an array inside scan
  - accumulator starts as an int and becomes a float in fori_loop
  - hidden state changes dtype in the loop
documentation: >-
  The body of `lax.scan`, `lax.while_loop` or `lax.fori_loop` changed the shape or dtype of an array
  in the carry. The body is compiled once and its result is fed back in, so these must stay the
  same. The message names the component that changed and gives its type before and after one step;
  older releases print the whole carry and mark that component `DIFFERENT`. A `fori_loop` is
  reported as a scan or a while loop, with your own value at index 1 of the carry when its bounds
  are static.
triggerScenarios: >-
  A scalar initial value such as `0.0` that the body broadcasts to an array. A dtype that gets
  promoted on the way: `bfloat16` to `float32`, `float32` to `float64`, an integer or boolean array
  to float. An array that grows by concatenation. Inside `jax.shard_map`, a constant initial value
  that the body combines with per-device data.
commonSituations: >-
  An environment whose reset returns a reward of shape `()` while its step returns `(1,)`. A
  recurrent state created without its batch axis. Mixed-precision layers stacked with a scan.
solutions:
  - cause: The initial carry lacks the batch axis that the body's result has.
    fix: >-
      Create the carry with the output's shape, as in `jnp.zeros((batch, hidden))`, or repeat a
      learned one with `jnp.broadcast_to`. If the new axis is no batch axis, as in `(n, n)`, leave the
      carry and find where the body broadcasts, often `(n,)` against `(n, 1)`.
    sign: The output has a leading axis that the input lacks, as `float32[2,4]` against `float32[4]`.
    when:
      text: shapes do not match
      shapes: ['(n, *s) (_, n, *s)', '(1, n, *s) (_, n, *s)']
      unless:
        - text: shapes do not match
          shapes: (*s) (*t) (*t) (*s)
          unless: {shapes: (...) (...) (...) (...) (...)}
        - {text: [component has type key<, 'component has type uint32[2*']}
        - {text: [manual, pcast, pvary]}
        - {shapes: ['(*s, n, *t) (*s, n+1, *t)', '() (_, ...)']}
    example: |
      import jax.numpy as jnp
      from jax import lax

      xs = jnp.ones((3, 2, 4))  # time, batch, features

      def cell(h, x):
          return h + x, None

      # before
      h, _ = lax.scan(cell, jnp.zeros(4), xs)

      # after
      h, _ = lax.scan(cell, jnp.zeros((2, 4)), xs)
      assert h.tolist() == [[3.0] * 4] * 2
  - cause: The initial carry is an integer or boolean array, and the body returns floats.
    fix: >-
      Start from a float, as in `jnp.zeros(shape)` or `jnp.array([0.0, 1.0])`. If it should stay a
      counter or a flag, find what makes it a float, such as `/` for `//`. Casting the result back
      would drop the fraction on every step.
    sign: The input has a type like `int32[2]`, and only the dtypes differ.
    when:
      text: [has type int32, has type int64, has type bool]
      unless:
      - {text: shapes do not match}
      - text: [component has type int32, component has type int64, component has type bool]
    example: |
      import jax.numpy as jnp
      from jax import lax

      def step(state, _):
          position, velocity = state
          return jnp.array([position + 0.5 * velocity, velocity]), None

      # before
      lax.scan(step, jnp.array([0, 1]), None, length=3)

      # after
      state, _ = lax.scan(step, jnp.array([0.0, 1.0]), None, length=3)
      assert state.tolist() == [1.5, 1.0]
  - cause: The body mixes two floating-point dtypes, so the carry changes precision.
    fix: >-
      Start the carry in the wider dtype, as in `init.astype(jnp.float32)`. Cast the body's result
      down with `new.astype(old.dtype)` only for activations, never for a running total: in
      `bfloat16`, 1,000 ones add up to 256. Flax layers with `float32` parameters return `float32`
      unless given `dtype=jnp.bfloat16`.
    sign: One side is `float32` and the other `bfloat16`, `float16` or `float64`.
    when:
      text: [has type bfloat16, has type float16, has type float64]
      unless: {text: [shapes do not match, has type int32, has type int64, has type bool, varying]}
    example: |
      import jax.numpy as jnp
      from jax import lax

      xs = jnp.ones(1000, jnp.float32)
      init = jnp.zeros((), jnp.bfloat16)

      # before
      lax.scan(lambda total, x: (total + x, None), init, xs)

      # after
      total, _ = lax.scan(lambda total, x: (total + x, None), init.astype(jnp.float32), xs)
      assert total == 1000.0
  - cause: The carry grows on each step, as when tokens are appended with `jnp.concatenate`.
    fix: >-
      Allocate the full length first and write with `buffer.at[i].set(value)`. In `lax.scan` you can
      return each new item as the second output, which is stacked for you. For a sliding window, drop
      the oldest entry as you append. If nothing is appended, an axis of size 1 is being broadcast:
      start with a vector `(n,)` in place of a column `(n, 1)`.
    sign: One axis of the output is longer than the input's by 1.
    when:
      text: shapes do not match
      shapes: '(*s, n, *t) (*s, n+1, *t)'
      differ: size
      unless:
        - text: shapes do not match
          shapes: (*s) (*t) (*t) (*s)
          unless: {shapes: (...) (...) (...) (...) (...)}
        - {text: [component has type key<, 'component has type uint32[2*']}
        - {text: [manual, pcast, pvary]}
    example: |
      import jax.numpy as jnp
      from jax import lax

      prompt = jnp.array([1])

      # before
      lax.fori_loop(1, 4, lambda i, t: jnp.append(t, 2 * t[-1]), prompt)

      # after
      buffer = jnp.zeros(4, int).at[:1].set(prompt)
      tokens = lax.fori_loop(1, 4, lambda i, t: t.at[i].set(2 * t[i - 1]), buffer)
      assert tokens.tolist() == [1, 2, 4, 8]
  - cause: The body returns the parts of the carry in another order than it received them.
    fix: >-
      Make the order the same in the initial value, the unpacking and the `return`. A
      `typing.NamedTuple` or a dict rules this mistake out.
    sign: A part of the output has the type that another part had in the input.
    when:
      - text: [component has type key<, 'component has type uint32[2]']
        unless: {text: ['component has type key<fry>[2]', 'component has type uint32[2,2]']}
      - text: shapes do not match
        shapes: (*s) (*t) (*t) (*s)
        unless:
          - {shapes: (...) (...) (...) (...) (...)}
          - {text: ['component has type key<fry>[2]', 'component has type uint32[2,2]']}
      - text: [component has type int32, component has type bool]
        paste: component has type float32
        unless: {text: shapes do not match}
    example: |
      import jax
      import jax.numpy as jnp
      from jax import lax

      init = (jnp.zeros(()), jax.random.key(0))

      # before
      lax.fori_loop(0, 3, lambda i, c: (jax.random.fold_in(c[1], i), c[0] + 1), init)

      # after
      total, key = lax.fori_loop(0, 3, lambda i, c: (c[0] + 1, jax.random.fold_in(c[1], i)), init)
      assert total == 3.0
  - cause: Inside `jax.shard_map`, the carry starts as a constant and is then combined with per-device data.
    fix: >-
      Mark the initial value as varying with `jax.lax.pcast(init, ("i",), to="varying")`, using the axis
      names that the message prints.
    sign: The message speaks of manual axes.
    when: {text: [varying manual axes, manual axis types, pcast, pvary]}
    example: |
      import jax
      import jax.numpy as jnp
      from jax import lax

      jax.config.update("jax_num_cpu_devices", 2)
      jax.set_mesh(jax.make_mesh((2,), ("i",)))
      x = jax.device_put(jnp.arange(4.0), jax.P("i"))

      def total(init, xs):
          return lax.psum(lax.scan(lambda c, v: (c + v, None), init, xs)[0], "i")

      # before
      jax.shard_map(lambda xs: total(0.0, xs), out_specs=jax.P())(x)

      # after
      def local(xs):
          return total(lax.pcast(0.0, ("i",), to="varying"), xs)

      assert jax.shard_map(local, out_specs=jax.P())(x) == 6.0
  - cause: On a mesh with explicit axes, the carry starts unsharded and the body returns it sharded.
    fix: >-
      Create it with the output's sharding: `jnp.zeros(shape, out_sharding=jax.P("data"))`.
    sign: The two types differ only by a mesh axis, as `float32[4]` and `float32[4@data]`.
    when: {text: '@', unless: {text: [dtypes do not match, shapes do not match, manual, pcast, pvary]}}
    example: |
      import jax
      import jax.numpy as jnp
      from jax import lax

      jax.config.update("jax_num_cpu_devices", 2)
      jax.set_mesh(jax.make_mesh((2,), ("data",), axis_types=(jax.sharding.AxisType.Explicit,)))
      rows = jax.device_put(jnp.ones((3, 2)), jax.P(None, "data"))

      def add_row(total, row):
          return total + row, None

      # before
      lax.scan(add_row, jnp.zeros(2), rows)

      # after
      total, _ = lax.scan(add_row, jnp.zeros(2, out_sharding=jax.P("data")), rows)
      assert total.tolist() == [3.0, 3.0]
  - cause: Part of the carry starts as a scalar, and the body returns an array for it.
    fix: >-
      If that part is meant to be one number, such as an error or a loss, reduce it in the body, in
      the way that its initial value was computed: `jnp.max`, `jnp.linalg.norm` or `jnp.sum`. If it is
      a vector state or an elementwise total, start it with the output's shape: `jnp.zeros(shape)` for
      `0.0`.
    sign: The input has a type like `float32[]`, and the output has axes.
    when:
      text: shapes do not match
      shapes: '() (_, ...)'
      differ: [rank, dtype]
      unless:
        - text: shapes do not match
          shapes: (*s) (*t) (*t) (*s)
          unless: {shapes: (...) (...) (...) (...) (...)}
        - {text: [component has type key<, 'component has type uint32[2*']}
        - {text: [manual, pcast, pvary]}
    example: |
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
  - cause: The body keeps the whole result of `jax.random.split` as the next key.
    fix: >-
      Unpack it, as in `key, subkey = jax.random.split(key)`. Draw with `subkey`, and return `key` in
      the carry.
    sign: One key goes in, and two come out.
    when: {text: ['component has type key<fry>[2]', 'component has type uint32[2,2]']}
    only: {text: [key<, uint32]}
    example: |
      import jax
      from jax import lax

      key = jax.random.key(0)

      # before
      lax.fori_loop(0, 1, lambda i, k: jax.random.split(k), key)

      # after
      last = lax.fori_loop(0, 1, lambda i, k: jax.random.split(k)[0], key)
      assert last == jax.random.split(key)[0]
  - cause: Part of the carry starts as a float, and the body returns an index, a count or a flag for it.
    fix: >-
      Create it in the dtype of the output, as in `jnp.zeros(shape, jnp.int32)` or `jnp.zeros(shape,
      bool)`; `jnp.zeros` gives floats by default.
    sign: Only the dtypes differ, and the output is an integer or a boolean.
    when:
      text: [component has type int32, component has type bool]
      paste: has type float32
      unless:
        - {text: [shapes do not match, component has type float32]}
        - {text: [component has type key<, 'component has type uint32[2*']}
        - {text: [manual, pcast, pvary]}
    example: |
      import jax.numpy as jnp
      from jax import lax

      def pick(best, row):
          return row.argmax(), None

      rows = jnp.eye(2)

      # before
      lax.scan(pick, jnp.zeros(()), rows)

      # after
      assert lax.scan(pick, jnp.zeros((), jnp.int32), rows)[0] == 1
  - cause: The initial carry and the body disagree about a shape.
    fix: >-
      Correct the side whose shape is not the one you mean. If that is the input, create it with the
      size that the body computes, such as the cell's hidden size. If it is the output, look for a
      reduction, a `keepdims`, an index or a weight's shape that changes it. Do not reshape or pad the
      result just to fit.
    sign: The message says that the shapes do not match.
    when:
      text: shapes do not match
      unless:
        - text: shapes do not match
          shapes: (*s) (*t) (*t) (*s)
          unless: {shapes: (...) (...) (...) (...) (...)}
        - {text: [component has type key<, 'component has type uint32[2*']}
        - {text: [manual, pcast, pvary]}
        - shapes: ['(*s, n, *t) (*s, n+1, *t)', '() (_, ...)', '(n, *s) (_, n, *s)',
            '(1, n, *s) (_, n, *s)']
    example: |
      import jax.numpy as jnp
      from jax import lax

      # before
      lax.fori_loop(0, 2, lambda i, x: x[:, None] / x.sum(), jnp.ones(2))

      # after
      x = lax.fori_loop(0, 2, lambda i, x: x / x.sum(), jnp.ones(2))
      assert x.tolist() == [0.5, 0.5]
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
