id: compiling-takes-minutes
repo: jax-ml/jax
slug: compiling-takes-minutes
writtenBy: model
title: The first call takes minutes to compile
symptoms:
  - jit seems stuck on the first step
  - compile time grows with the number of loop iterations
  - deep model takes forever to start training
  - XLA compilation never finishes
  - tracing is very slow with a for loop
  - jit of a function with a long list argument hangs
  - more layers or blocks mean a longer wait before the first step
  - unrolled loop gives a giant jaxpr
  - RNN or simulation with many time steps compiles for hours
  - slow compile for a transformer with dozens of layers
  - program seems frozen or hung while jit compiles
documentation: >-
  Tracing runs Python loops to the end and records every operation, so XLA receives one copy of the loop's body for
  each pass. Compile time follows the number of operations and arguments far more than the size of the arrays.
diagnostic:
  text: >-
    Run this on the function and its arguments; it traces but does not compile. Look for an operation whose count is
    a multiple of your number of time steps, layers or examples. Thousands of inputs point to the pytree.
  setup: |
    import collections
    import re

    import jax
    import jax.numpy as jnp

    def f(x):
        for _ in range(300):
            x = x + 0.01 * jnp.sin(x)
        return x

    args = (jnp.ones(3),)
  code: |
    text = jax.jit(f).lower(*args).as_text()
    operations = collections.Counter(re.findall(r"stablehlo\.(\w+)", text))
    print("inputs", len(jax.tree.leaves(args)), "operations", operations.total())
    print(operations.most_common(4))
solutions:
  - cause: >-
      A Python `for` loop over time steps or iterations runs inside the jitted function.
    sign: >-
      The counts grow in step with the number of iterations.
    fix: >-
      Write the loop as `jax.lax.scan`, or as `jax.lax.fori_loop`, whose body is compiled once. The carry must keep
      its shape and dtype, and `unroll=` trades some compile time back for speed.
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.ones(3)

      def advance(x):
          return x + 0.01 * (2.0 - x)

      # before
      def simulate(x):
          for _ in range(100):
              x = advance(x)
          return x

      size = len(jax.make_jaxpr(simulate)(x).eqns)
      assert jnp.allclose(simulate(x), 2 - 0.99**100) and size < 10, f"{size} equations"

      # after
      def simulate(x):
          return jax.lax.scan(lambda x, _: (advance(x), None), x, length=100)[0]

      size = len(jax.make_jaxpr(simulate)(x).eqns)
      assert jnp.allclose(simulate(x), 2 - 0.99**100) and size < 10, f"{size} equations"
  - cause: >-
      Many layers of the same shape are applied one by one, so each is compiled separately.
    sign: >-
      The count of `dot_general` or `convolution` is a multiple of the depth.
    fix: >-
      Stack the layers' parameters along a leading axis and run `jax.lax.scan` over them; Flax has `nnx.scan` and
      `nn.scan` for this. The parameter tree changes, so existing checkpoints must be stacked too.
    example: |
      import jax
      import jax.numpy as jnp

      layers = [jnp.roll(jnp.eye(4), 1, axis=1) for _ in range(49)]
      x = jnp.arange(4.0)

      # before
      def forward(params, x):
          for w in params:
              x = jax.nn.relu(x @ w)
          return x

      params = layers
      size = len(jax.make_jaxpr(forward)(params, x).eqns)
      assert forward(params, x).tolist() == [3, 0, 1, 2] and size < 10, f"{size} equations"

      # after
      def forward(params, x):
          return jax.lax.scan(lambda x, w: (jax.nn.relu(x @ w), None), x, params)[0]

      params = jnp.stack(layers)
      size = len(jax.make_jaxpr(forward)(params, x).eqns)
      assert forward(params, x).tolist() == [3, 0, 1, 2] and size < 10, f"{size} equations"
  - cause: >-
      A loop or a comprehension handles the rows of an array one at a time.
    sign: >-
      `slice` is among the commonest operations, about once for each row.
    fix: >-
      Apply the function to all rows with `jax.vmap`. If all rows at once take too much memory, use `jax.lax.map`
      with a `batch_size`.
    example: |
      import jax
      import jax.numpy as jnp

      xs = jnp.arange(200.0).reshape(100, 2)

      def energy(x):
          return jnp.sum(x**2)

      # before
      energies = lambda xs: jnp.stack([energy(x) for x in xs])
      size = len(jax.make_jaxpr(energies)(xs).eqns)
      assert (energies(xs) == (xs**2).sum(1)).all() and size < 10, f"{size} equations"

      # after
      energies = jax.vmap(energy)
      size = len(jax.make_jaxpr(energies)(xs).eqns)
      assert (energies(xs) == (xs**2).sum(1)).all() and size < 10, f"{size} equations"
  - cause: >-
      The data is a long Python list or a pytree of many tiny leaves, and each leaf becomes its own input.
    sign: >-
      The number of inputs is about the number of values in your data.
    fix: >-
      Convert the list with `np.asarray` before the call, not inside the function. For a list of records, pass one
      array for each field.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      samples = [float(i) for i in range(300)]

      def mean(data):
          return jnp.asarray(data).mean()

      # before
      data = samples
      inputs = len(jax.make_jaxpr(mean)(data).in_avals)
      assert jnp.isclose(mean(data), 149.5) and inputs == 1, f"the program has {inputs} inputs"

      # after
      data = np.asarray(samples)
      inputs = len(jax.make_jaxpr(mean)(data).in_avals)
      assert jnp.isclose(mean(data), 149.5) and inputs == 1, f"the program has {inputs} inputs"
references:
  - https://github.com/jax-ml/jax/issues/9445
tags: [jit, control-flow, performance]
backgroundTag: slow-or-recompiling
