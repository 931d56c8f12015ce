id: step-compiles-twice
repo: jax-ml/jax
slug: step-compiles-twice
writtenBy: model
title: The training step compiles twice, and only then runs fast
symptoms:
  - second iteration is as slow as the first
  - double compilation of train_step
  - jit traces two times with the same shapes
  - first two steps are slow
  - recompiles once after the warm-up call
  - second call recompiles with sharded inputs
  - one extra retrace at step 2
  - weak type causes a second compilation
  - dtype of the params changes after the first update
  - state that starts as None is traced again
  - JAX_LOG_COMPILES lists the step two times
documentation: >-
  The state that a step returns can differ from the initial state in weak type, dtype, structure or placement, and
  `jax.jit` compiles for each variant. From the second step on the state is the step's own output, so it stops
  changing.
diagnostic:
  text: >-
    Run this on your initial state and one batch. Each line is a leaf that one step changes, shown as its type,
    whether it is committed to devices, and their number. `None` marks a leaf that is missing.
  setup: |
    import jax
    import jax.numpy as jnp

    state = {"w": jnp.ones(4), "loss": 0.0}
    batch = jnp.ones(4)
    step = jax.jit(lambda s, x: {"w": s["w"] - 0.1 * x, "loss": s["loss"] + x.sum()})
  code: |
    def describe(tree):
        leaves = {jax.tree_util.keystr(p): jnp.asarray(x) for p, x in jax.tree.leaves_with_path(tree)}
        return {p: (jax.typeof(x), x.committed, len(x.devices())) for p, x in leaves.items()}

    old, new = describe(state), describe(step(state, batch))
    for path in new:
        if old.get(path) != new[path]:
            print(path, old.get(path), "->", new[path])
solutions:
  - cause: >-
      The initial state holds a Python number, or an array such as `jnp.array(0.0)` or `jnp.full(n, 0.1)`, which is
      weakly typed.
    sign: >-
      A leaf has `weak_type=True` before the step and not after it.
    fix: >-
      Create that leaf with an explicit `dtype`, as in `jnp.zeros((), jnp.float32)`. Use the dtype that the step
      returns for it.
    example: |
      import jax
      import jax.numpy as jnp

      traces = []

      @jax.jit
      def step(total, batch):
          traces.append(total)
          return total + batch.sum()

      def run(total):
          for _ in range(4):
              total = step(total, jnp.ones(2))
          return total

      # before
      total = run(jnp.array(0.0))
      assert total == 8 and len(traces) == 1, f"the step was traced {len(traces)} times"

      # after
      total = run(jnp.zeros((), jnp.float32))
      assert total == 8 and len(traces) == 1, f"the step was traced {len(traces)} times"
  - cause: >-
      The initial state is not placed on any device, but the batch is, so the step returns the state with a new
      sharding.
    sign: >-
      A leaf's committed flag turns `True`, or its number of devices grows.
    fix: >-
      Place the whole initial state, optimizer state included, with `jax.device_put(state, sharding)`, and give the
      step the same `out_shardings`. On one device, `jax.device_put(state, device)` is enough.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.sharding.Mesh(jax.devices(), "data")
      replicated = jax.NamedSharding(mesh, jax.P())
      batch = jax.device_put(np.ones((8, 2), "float32"), jax.NamedSharding(mesh, jax.P("data")))
      step = jax.jit(lambda w, x: w + x.mean(0), out_shardings=replicated)
      compiled = []
      jax.monitoring.register_event_duration_secs_listener(
          lambda event, seconds, **_: "backend_compile" in event and compiled.append(seconds))

      def run(w):
          compiled.clear()
          for _ in range(4):
              w = step(w, batch)
          return w.tolist()

      # before
      w = run(jnp.zeros(2))
      assert w == [4, 4] and len(compiled) == 1, f"{len(compiled)} compilations"

      # after
      w = run(jax.device_put(jnp.zeros(2), replicated))
      assert w == [4, 4] and len(compiled) == 1, f"{len(compiled)} compilations"
  - cause: >-
      The step promotes a leaf to another dtype, such as `bfloat16` parameters that meet a `float32` update.
    sign: >-
      A leaf's dtype differs on the two sides of the arrow.
    fix: >-
      Create the leaf in the dtype that the step returns, with `astype(jnp.float32)`. If it must stay in 16 bits,
      cast it back at the end of the step instead, and expect small updates to be rounded away.
    example: |
      import jax
      import jax.numpy as jnp

      traces = []
      initial = jnp.ones(2, jnp.bfloat16)

      @jax.jit
      def step(w, update):
          traces.append(w.dtype.name)
          return w + update

      def run(w):
          for _ in range(4):
              w = step(w, jnp.full(2, 0.25, jnp.float32))
          return w.tolist()

      # before
      w = run(initial)
      assert w == [2, 2] and len(traces) == 1, f"traced for {traces}"

      # after
      w = run(initial.astype(jnp.float32))
      assert w == [2, 2] and len(traces) == 1, f"traced for {traces}"
  - cause: >-
      A part of the state starts as `None` or an empty dict, and the first step fills it.
    sign: >-
      A line has `None` to the left of the arrow.
    fix: >-
      Start with arrays of the final shape, such as `jnp.zeros_like(params)`, in place of the `None`. Choose values
      for which the ordinary update gives the right first step.
    example: |
      import jax
      import jax.numpy as jnp

      traces = []
      grad = jnp.ones(2)

      @jax.jit
      def step(momentum, grad):
          traces.append(momentum)
          return grad if momentum is None else 0.5 * momentum + grad

      # before
      momentum = step(step(None, grad), grad)
      assert momentum[0] == 1.5 and len(traces) == 1, f"{len(traces)} traces"

      # after
      momentum = step(step(jnp.zeros_like(grad), grad), grad)
      assert momentum[0] == 1.5 and len(traces) == 1, f"{len(traces)} traces"
references:
  - https://github.com/AI-Hypercomputer/maxtext/pull/4174
  - https://github.com/uwplasma/vmex/pull/321
tags: [jit, dtypes, sharding]
backgroundTag: slow-or-recompiling
