id: float64-is-ignored
repo: jax-ml/jax
slug: float64-is-ignored
writtenBy: model
title: I asked for float64 but get float32 precision
symptoms:
  - double precision does not work
  - dtype=jnp.float64 still gives float32
  - NumPy float64 array becomes float32
  - jax_enable_x64 has no effect
  - JAX_ENABLE_X64 is set but arrays are 32-bit
  - Flax parameters stay float32 with x64 enabled
  - result is float64 but only seven digits are right
  - astype(float64) is silently downcast
  - fp64 is truncated to single precision
  - accuracy is stuck at 1e-7
  - complex128 becomes complex64
documentation: >-
  JAX turns 64-bit values into 32-bit ones unless `jax_enable_x64` is on. An explicit `dtype=jnp.float64` draws a
  warning, but a float64 NumPy array is converted without one. The option does not widen arrays that already exist.
diagnostic:
  text: >-
    Run this where the precision is missing, with your inputs and parameters in `tree`. A float32 leaf while x64 is on
    was made too early or with an explicit dtype. A float64 leaf that fits in float32 has been rounded on the way,
    unless it holds simple values such as 0 or 0.5.
  setup: |
    import jax
    import jax.numpy as jnp
    import numpy as np

    early = jnp.array([0.1])
    jax.config.update("jax_enable_x64", True)
    tree = {"early": early, "late": jnp.array([0.1]), "widened": early.astype(jnp.float64)}
  code: |
    print("x64:", jax.config.jax_enable_x64)
    for path, leaf in jax.tree.leaves_with_path(tree):
        leaf = np.asarray(leaf)
        print(jax.tree_util.keystr(path), leaf.dtype, "fits in float32:", (leaf == leaf.astype("float32")).all())
solutions:
  - cause: >-
      64-bit mode is off, which is the default.
    sign: >-
      The first line is `x64: False`.
    fix: >-
      Put `jax.config.update("jax_enable_x64", True)` right after `import jax`, or start Python with
      `JAX_ENABLE_X64=1`. Default floats and integers become 64-bit in every library of the process. `with
      jax.enable_x64(True):` limits the change to a block.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      data = np.array([1.0 + 1e-10])

      # before
      excess = jnp.asarray(data)[0] - 1.0
      assert abs(excess - 1e-10) < 1e-15, f"the excess is {excess}, not 1e-10"

      # after
      jax.config.update("jax_enable_x64", True)
      excess = jnp.asarray(data)[0] - 1.0
      assert abs(excess - 1e-10) < 1e-15, f"the excess is {excess}, not 1e-10"
  - cause: >-
      `JAX_ENABLE_X64` is put into `os.environ` after JAX has been imported, perhaps by another library.
    sign: >-
      The variable is set, and the first line is still `x64: False`.
    fix: >-
      Use `jax.config.update("jax_enable_x64", True)`, which works after the import. The variable is read only once,
      so in a notebook it takes a restart of the kernel.
    example: |
      import os

      import jax
      import jax.numpy as jnp

      # before
      os.environ["JAX_ENABLE_X64"] = "1"
      third = jnp.ones(()) / 3
      assert abs(float(third) - 1 / 3) < 1e-15, f"a third is {float(third)}"

      # after
      jax.config.update("jax_enable_x64", True)
      third = jnp.ones(()) / 3
      assert abs(float(third) - 1 / 3) < 1e-15, f"a third is {float(third)}"
  - cause: >-
      An array was created before the option was turned on, such as a constant in an imported module.
    sign: >-
      With x64 on, a leaf is float32, or is float64 and fits in float32.
    fix: >-
      Move `jax.config.update("jax_enable_x64", True)` above every array and every import that creates one. A later
      `astype(jnp.float64)` changes the dtype but cannot bring back the lost digits.
    example: |
      import jax
      import jax.numpy as jnp

      # before
      RATE = jnp.array(0.1)
      jax.config.update("jax_enable_x64", True)
      result = RATE * jnp.ones(1)
      assert result.item() == 0.1, f"the {result.dtype} result is {result.item()}"

      # after
      jax.config.update("jax_enable_x64", True)
      RATE = jnp.array(0.1)
      result = RATE * jnp.ones(1)
      assert result.item() == 0.1, f"the {result.dtype} result is {result.item()}"
  - cause: >-
      Flax layers create float32 parameters whatever the option says.
    sign: >-
      x64 is on and the inputs are float64, but the parameters are float32.
    fix: >-
      Pass `param_dtype=jnp.float64` to every layer. The `dtype` argument sets only the type of the computation, not
      of the stored weights.
    example: |
      import jax
      import jax.numpy as jnp
      import optax
      from flax import nnx

      jax.config.update("jax_enable_x64", True)

      def change_after_tiny_update(layer):
          old = layer.kernel[...]
          new = optax.apply_updates(old, jnp.full(old.shape, 1e-10))
          return (new - old).item()

      # before
      change = change_after_tiny_update(nnx.Linear(1, 1, rngs=nnx.Rngs(0)))
      assert abs(change - 1e-10) < 1e-14, f"the weight changed by {change}, not 1e-10"

      # after
      change = change_after_tiny_update(nnx.Linear(1, 1, param_dtype=jnp.float64, rngs=nnx.Rngs(0)))
      assert abs(change - 1e-10) < 1e-14, f"the weight changed by {change}, not 1e-10"
references:
  - https://github.com/jax-ml/jax/issues/652
  - https://github.com/jax-ml/jax/issues/1333
tags: [dtypes, config]
backgroundTag: wrong-numbers
