id: library-jit-has-overhead-per-call
repo: jax-ml/jax
slug: library-jit-has-overhead-per-call
writtenBy: model
title: nnx.jit or eqx.filter_jit adds overhead to every call
symptoms:
  - Flax NNX is slower than Linen
  - nnx.jit is slower than jax.jit
  - Equinox is slow for a small model
  - milliseconds of Python time per step without recompiling
  - profile is dominated by flatten and unflatten
  - train step is CPU bound after porting to NNX
  - dispatch latency grows with the number of layers
  - small RL or inference step is dominated by Python
  - graph traversal shows up in the profiler
  - token by token decoding is slow with a module
  - filter_jit is slower than plain jit
documentation: >-
  `nnx.jit` and `eqx.filter_jit` take the model apart in Python before each call, and rebuild the results after it.
  The cost grows with the number of modules and variables, not with their size, so it shows when the step itself is
  short.
diagnostic:
  text: >-
    Run this on a step that has already been called once. A plain `jax.jit` on arrays makes almost no Python calls,
    so hundreds or thousands are overhead. If a `print` inside the step fires again, it is being retraced instead.
  setup: |
    import cProfile
    import pstats

    import jax
    import jax.numpy as jnp
    from flax import nnx

    model = nnx.Sequential(*[nnx.Linear(4, 4, rngs=nnx.Rngs(i)) for i in range(10)])
    step = nnx.jit(lambda model, x: model(x))
    args = model, jnp.ones(4)
    step(*args)
  code: |
    with cProfile.Profile() as profile:
        step(*args)
    print("leaves", len(jax.tree.leaves(args)))
    print("Python calls, about", round(pstats.Stats(profile).total_calls, -2))
solutions:
  - cause: >-
      `nnx.jit` walks the object graph of the model and the optimizer on every call.
    sign: >-
      The step takes NNX objects, and makes hundreds of Python calls for each layer.
    fix: >-
      Bind the model and the optimizer once with `nnx.jit_partial(step, model, optimizer, graph=False)`. Updates to
      their variables still reach them, but their structure is fixed, and `graph=False` treats them as trees,
      without shared references. You can also call `nnx.split` once, pass the state through `jax.jit`, and call
      `nnx.update` at the end.
    example: |
      import cProfile
      import pstats

      import jax.numpy as jnp
      from flax import nnx

      model = nnx.Sequential(*[nnx.Linear(4, 4, rngs=nnx.Rngs(i)) for i in range(10)])
      x = jnp.ones(4)

      def step(model, x):
          model.layers[-1].bias[...] += x

      def python_calls(run):
          run()  # compiles
          with cProfile.Profile() as profile:
              run()
          return pstats.Stats(profile).total_calls

      # before
      jitted = nnx.jit(step)
      calls = python_calls(lambda: jitted(model, x))
      assert model.layers[-1].bias[0] == 2 and calls < 500, f"{calls} Python calls in one step"

      # after
      jitted = nnx.jit_partial(step, model, graph=False)
      calls = python_calls(lambda: jitted(x))
      assert model.layers[-1].bias[0] == 2 and calls < 500, f"{calls} Python calls in one step"
  - cause: >-
      `eqx.filter_jit` flattens the modules and separates arrays from other leaves on every call.
    sign: >-
      The step takes an `eqx.Module`, and the Python calls grow with its layers.
    fix: >-
      Split the model once with `eqx.partition` and `jax.tree.flatten`, pass the list of arrays to `jax.jit`, and
      rebuild the model inside the step. A training step must then return the new list, and the original `model`
      keeps its old weights.
    example: |
      import cProfile
      import pstats

      import equinox as eqx
      import jax
      import jax.numpy as jnp

      model = eqx.nn.MLP(4, 4, 4, depth=20, key=jax.random.key(0))
      x = jnp.ones(4)

      def python_calls(run):
          run()  # compiles
          with cProfile.Profile() as profile:
              run()
          return pstats.Stats(profile).total_calls

      # before
      jitted = eqx.filter_jit(lambda model, x: model(x))
      run = lambda: jitted(model, x)
      calls = python_calls(run)
      assert jnp.allclose(run(), model(x), atol=1e-5) and calls < 50, f"{calls} Python calls in one step"

      # after
      arrays, static = eqx.partition(model, eqx.is_array)
      leaves, treedef = jax.tree.flatten(arrays)
      jitted = jax.jit(lambda leaves, x: eqx.combine(treedef.unflatten(leaves), static)(x))
      run = lambda: jitted(leaves, x)
      calls = python_calls(run)
      assert jnp.allclose(run(), model(x), atol=1e-5) and calls < 50, f"{calls} Python calls in one step"
  - cause: >-
      A Python loop calls the wrapper for each tiny piece of work, such as one token or one time step.
    sign: >-
      One call's overhead is modest, but the loop makes very many calls.
    fix: >-
      Move the loop inside the jitted function with `jax.lax.scan`, so that the model is taken apart once for all
      steps. If the steps update NNX variables, use `nnx.scan` and carry the model.
    example: |
      import cProfile
      import functools
      import pstats

      import equinox as eqx
      import jax
      import jax.numpy as jnp

      cell = eqx.nn.GRUCell(2, 4, key=jax.random.key(0))
      xs, h0 = jnp.ones((30, 2)), jnp.zeros(4)
      expected = functools.reduce(lambda h, x: cell(x, h), xs, h0)

      def python_calls(run):
          run()  # compiles
          with cProfile.Profile() as profile:
              run()
          return pstats.Stats(profile).total_calls

      # before
      one = eqx.filter_jit(lambda cell, h, x: cell(x, h))
      run = lambda: functools.reduce(lambda h, x: one(cell, h, x), xs, h0)
      calls = python_calls(run)
      assert jnp.allclose(run(), expected, atol=1e-5) and calls < 500, f"{calls} Python calls for one sequence"

      # after
      many = eqx.filter_jit(lambda cell, h, xs: jax.lax.scan(lambda h, x: (cell(x, h), None), h, xs)[0])
      run = lambda: many(cell, h0, xs)
      calls = python_calls(run)
      assert jnp.allclose(run(), expected, atol=1e-5) and calls < 500, f"{calls} Python calls for one sequence"
references:
  - https://flax.readthedocs.io/en/latest/guides/performance.html
tags: [nnx, jit, performance]
backgroundTag: slow-or-recompiling
