id: function-recompiles-on-every-call
repo: jax-ml/jax
slug: function-recompiles-on-every-call
writtenBy: model
title: A jitted function recompiles on every call
wordings:
  - "TRACING CACHE MISS at {callsite}:"
  - "TRACING CACHE MISS at {callsite} because:"
  - "TRACING CACHE MISS at {callsite} costing {milliseconds} ms because:"
  - "Finished tracing {function} for jit in {seconds} sec"
  - "Finished tracing + transforming {function} for {transform} in {seconds} sec"
  - "Compiling {function} with global shapes and types {types}. Argument mapping: {shardings}"
  - "Finished jaxpr to MLIR module conversion {function} in {seconds} sec"
  - "Finished XLA compilation of {function} in {seconds} sec"
symptoms:
  - jit is slow every time, not only on the first call
  - function keeps retracing in the training loop
  - print inside jit fires on every step
  - constant recompilation, jit cache miss
  - lax.scan or fori_loop compiles again on each iteration
  - jit makes my code slower
  - the same function shows up again and again with JAX_LOG_COMPILES
documentation: >-
  `jax.jit` reuses compiled code only for the same function object, with the same shapes, dtypes and pytree
  structure, and with static values that compare equal. If any of these differs from every earlier call, the
  function is traced and compiled again.
diagnostic:
  text: >-
    Call the function once, and then make the next call of your loop inside this block. No output means that the
    trace was reused; otherwise the last lines name what differs. One miss for a function's very first call is
    normal.
  setup: |
    import jax
    import numpy as np

    step = jax.jit(lambda batch: batch.sum())
    batches = [np.ones(5, "float32"), np.ones(7, "float32")]
  code: |
    step(batches[0])
    with jax.explain_cache_misses(True):
        step(batches[1])
solutions:
  - cause: >-
      An argument's shape changes between calls, as with sequences or batches of varying length.
    sign: >-
      The log says `different input types`, with two shapes such as `f32[7]` and `f32[5]`.
    fix: >-
      Pad to one length or a few with `np.pad` before the call, and pass a mask that keeps the padding out of the
      result. The padding costs some arithmetic. If the log shows two dtypes instead, cast with `astype` before the
      call. With `jax_explain_cache_misses` on, each length should now be reported only once.
    when: {text: [different input types, never seen input type signature], unless: {text: weak_type}}
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      traces = []

      @jax.jit
      def mean(x, mask):
          traces.append(x.shape)
          return jnp.mean(x, where=mask)

      rows = [np.arange(n, dtype="float32") for n in (3, 5)]

      # before
      batches = [(row, np.ones(len(row), bool)) for row in rows]
      mean(*batches[0])
      with jax.explain_cache_misses(True):
          result = mean(*batches[1])
      assert result == 2 and len(traces) == 1, f"traced for the shapes {traces}"

      # after
      batches = [(np.pad(row, (0, 8 - len(row))), np.arange(8) < len(row)) for row in rows]
      mean(*batches[0])
      with jax.explain_cache_misses(True):
          result = mean(*batches[1])
      assert result == 2 and len(traces) == 1, f"traced for the shapes {traces}"
  - cause: >-
      A new `lambda`, `functools.partial` or inner function is given to `jax.jit` on each pass, so its cache is
      always empty.
    sign: >-
      The log says that the function may be `re-defined repeatedly`, for the same line again and again.
    fix: >-
      Call `jax.jit` once, outside the loop, and pass what the function closed over as arguments. If the new
      function is the body of a `jax.lax.scan`, `fori_loop` or `cond`, jit the function around it.
      `jax_log_compiles` should then be silent after the first call.
    when: {text: re-defined repeatedly}
    example: |
      import jax
      import numpy as np

      traces = []
      x = np.ones(3, "float32")

      def scale(x, factor):
          traces.append(factor)
          return x * factor

      # before
      def apply(x, factor):
          return jax.jit(lambda x: scale(x, factor))(x)

      apply(x, 1.0)
      with jax.explain_cache_misses(True):
          results = [apply(x, factor)[0] for factor in (2.0, 3.0)]
      assert results == [2, 3] and len(traces) == 1, f"{len(traces)} traces for 3 calls"

      # after
      apply = jax.jit(scale)

      apply(x, 1.0)
      with jax.explain_cache_misses(True):
          results = [apply(x, factor)[0] for factor in (2.0, 3.0)]
      assert results == [2, 3] and len(traces) == 1, f"{len(traces)} traces for 3 calls"
  - cause: >-
      A static argument differs from call to call, most often because it is a step number or another changing value.
    sign: >-
      JAX 0.12.1 says only `cache miss explanation unavailable`, and 0.10.2 shows both values as `Static(val=...)`.
    fix: >-
      Remove the argument from `static_argnums` or `static_argnames`, and replace any Python `if` on it with
      `jnp.where` or `jax.lax.cond`. A value that sets a shape must stay static, so round it up to a few sizes. If
      the argument is an object or a function that only looks the same, reuse one instance. Turn on
      `jax_log_compiles` to see that new values no longer compile.
    when: {text: [cache miss explanation unavailable, 'Static(val*'], unless: {text: 'Static(val=<*'}}
    example: |
      import jax
      import numpy as np

      traces = []
      x = np.ones(3, "float32")

      def decay(x, step):
          traces.append(step)
          return x / step

      # before
      update = jax.jit(decay, static_argnames="step")
      update(x, 1)
      with jax.explain_cache_misses(True):
          result = update(x, 2)
      assert result[0] == 0.5 and len(traces) == 1, f"traced for the steps {traces}"

      # after
      update = jax.jit(decay)
      update(x, 1)
      with jax.explain_cache_misses(True):
          result = update(x, 2)
      assert result[0] == 0.5 and len(traces) == 1, f"traced for the steps {traces}"
  - cause: >-
      A static argument is a fresh object on each call, and its class is hashed and compared by identity.
    sign: >-
      JAX 0.10.2 shows two addresses, as in `Static(val=<Config object at 0x...>)`, while 0.12.1 gives no
      explanation.
    fix: >-
      Make the class a `@dataclasses.dataclass(frozen=True)`, so that instances with equal fields share compiled
      code. The fields must be hashable and can no longer be assigned. For a function, define it once and pass that
      same object. `jax_explain_cache_misses` should stay quiet for an equal instance.
    when: {text: 'Static(val=<*'}
    runOn: [0.10.2]
    example: |
      import dataclasses
      import functools

      import jax
      import numpy as np

      traces = []
      x = np.ones(3, "float32")

      @functools.partial(jax.jit, static_argnames="config")
      def scale(x, config):
          traces.append(config)
          return x * config.factor

      # before
      class Config:
          def __init__(self, factor):
              self.factor = factor

      scale(x, Config(2.0))
      with jax.explain_cache_misses(True):
          result = scale(x, Config(2.0))
      assert result[0] == 2 and len(traces) == 1, f"{len(traces)} traces for one configuration"

      # after
      @dataclasses.dataclass(frozen=True)
      class Config:
          factor: float

      scale(x, Config(2.0))
      with jax.explain_cache_misses(True):
          result = scale(x, Config(2.0))
      assert result[0] == 2 and len(traces) == 1, f"{len(traces)} traces for one configuration"
  - cause: >-
      An argument's pytree structure changes: a list grows, a dict's keys vary, or a static field holds a changing
      value.
    sign: >-
      The log says `different input pytree`, and gives the path at which lengths, types or `pytree metadata` differ.
    fix: >-
      Pass the same structure every time: make a changing field a leaf by removing `pytree_node=False` or
      `static=True`, and replace a growing list with an array of fixed size. Leave out dict entries that the
      function does not read. Check with `jax_explain_cache_misses` that the second call reports nothing.
    when: {text: [different input pytree, never seen input pytree], unless: {text: 'Static(val*'}}
    example: |
      import jax
      from flax import struct

      traces = []

      @jax.jit
      def average(state):
          traces.append(state.count)
          return state.total / state.count

      # before
      class State(struct.PyTreeNode):
          total: float
          count: int = struct.field(pytree_node=False)

      average(State(6.0, 1))
      with jax.explain_cache_misses(True):
          result = average(State(6.0, 2))
      assert result == 3 and len(traces) == 1, f"traced for the counts {traces}"

      # after
      class State(struct.PyTreeNode):
          total: float
          count: int

      average(State(6.0, 1))
      with jax.explain_cache_misses(True):
          result = average(State(6.0, 2))
      assert result == 3 and len(traces) == 1, f"traced for the counts {traces}"
  - cause: >-
      An argument is a Python number in some calls and an array in others, and each new mix is traced.
    sign: >-
      The two types in the log differ in `weak_type`.
    fix: >-
      Give the number an explicit dtype before the call, as in `jnp.float32(0)`. It then takes part in type
      promotion, so choose the dtype of the arrays that it meets. `jax_log_compiles` should show a single
      compilation of the function afterwards.
    when: {text: weak_type, unless: {text: [never seen function, Argument mapping, for args]}}
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      traces = []
      x = np.ones(3, "float32")

      @jax.jit
      def accumulate(total, x):
          traces.append(total)
          return total + x.sum()

      # before
      total = accumulate(0.0, x)
      with jax.explain_cache_misses(True):
          total = accumulate(total, x)
      assert total == 6 and len(traces) == 1, f"{len(traces)} traces for one shape"

      # after
      total = accumulate(jnp.float32(0), x)
      with jax.explain_cache_misses(True):
          total = accumulate(total, x)
      assert total == 6 and len(traces) == 1, f"{len(traces)} traces for one shape"
references:
  - https://github.com/jax-ml/jax/pull/19129
  - https://github.com/jax-ml/jax/issues/2521
  - https://github.com/PlasmaControl/DESC/issues/1191
tags: [jit, caching, performance]
backgroundTag: slow-or-recompiling
