id: "efcce0b2bdc9"
repo: jax-ml/jax
slug: arithmetic-on-a-float0-array
writtenBy: model
errorMessage: "Called {name} with a float0 array. float0s do not support any operations by design because they are not compatible with non-trivial vector spaces. No implicit dtype conversion is done. You can use np.zeros_like(arr, dtype=np.float) to cast a float0 array to a regular zeros array. \nIf you didn't expect to get a float0 you might have accidentally taken a gradient with respect to an integer argument."
wordings:
  - "Called {name} with a float0 at position {index}. float0s do not support any operations by design, because they are not compatible with non-trivial vector spaces. No implicit dtype conversion is done. You can use np.zeros_like(arr, dtype=np.float) to cast a float0 array to a regular zeros array. \nIf you didn't expect to get a float0 you might have accidentally taken a gradient with respect to an integer argument."
  - "Called {name} with a float0 array. float0s do not support any operations by design, because they are not compatible with non-trivial vector spaces. No implicit dtype conversion is done. You can use np.zeros_like(arr, dtype=np.float) to cast a float0 array to a regular zeros array. \nIf you didn't expect to get a float0 you might have accidentally taken a gradient with respect to an integer argument."
errorClass: TypeError
symptoms:
  - updating parameters fails after grad with allow_int
  - cannot multiply the gradient of an integer by the learning rate
  - optimizer breaks on the gradient of an int leaf
documentation: >-
  An operation tried to compute with a `float0` array, which is the gradient or tangent of an
  integer or boolean value. Such an array has a shape but holds no numbers. The message names the
  operation. The suggested `np.float` no longer exists in NumPy, so write `float` if you follow that
  hint.
triggerScenarios: >-
  An update applied to every leaf of gradients that came from `allow_int=True` or `jax.vjp`. A
  `jax.custom_jvp` rule that multiplies the tangent of an argument that was passed as an integer.
commonSituations: >-
  A library's custom derivative that starts failing after a JAX upgrade, because it treated the
  tangents of integers as ordinary zeros.
solutions:
  - cause: Gradients taken with `allow_int=True` are applied to every leaf.
    fix: >-
      Skip the leaves whose gradient has `dtype == jax.dtypes.float0`, and leave their values
      unchanged. If such a leaf should be trained, make it a float before the call.
    sign: The failing line is your update step.
    example: |
      import jax
      import jax.numpy as jnp

      params = {"weight": jnp.array(3.0), "repeats": jnp.array(2)}
      grads = jax.grad(lambda p: p["weight"] * p["repeats"], allow_int=True)(params)
      rate = jnp.array(0.5)

      # before
      jax.tree.map(lambda p, g: p - jnp.multiply(rate, g), params, grads)

      # after
      def update(p, g):
          return p if g.dtype == jax.dtypes.float0 else p - jnp.multiply(rate, g)

      params = jax.tree.map(update, params, grads)
      assert params["weight"] == 2.0 and params["repeats"] == 2
  - cause: An Optax optimiser was given the gradient of an integer leaf.
    fix: >-
      Take integers and keys out of the parameters, pass them to the loss in another argument, and
      drop `allow_int=True`. Initialise the optimiser with the remaining weights.
    sign: The traceback ends inside Optax.
    when: {frames: optax, function: [update_fn, apply_updates, update]}
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      tx = optax.adam(0.1)

      @jax.jit
      def step(params, fixed):
          loss = lambda p: p["w"] * (p | fixed)["repeats"]
          updates, _ = tx.update(jax.grad(loss, allow_int=True)(params), tx.init(params))
          return optax.apply_updates(params, updates)

      # before
      step({"w": 1.0, "repeats": 2}, {})

      # after
      assert jnp.allclose(step({"w": 1.0}, {"repeats": 2})["w"], 0.9)
  - cause: A custom JVP rule computes with the tangent of an integer argument.
    fix: >-
      Convert that argument to float before it enters the decorated function. Or skip its term in
      the rule when the tangent has `dtype == jax.dtypes.float0`; deleting the term makes the
      gradient zero for floats too. If the rule is a library's, upgrade the library.
    sign: The failing line is in a function registered with `defjvp`.
    example: |
      import jax
      import jax.numpy as jnp

      @jax.custom_jvp
      def scale(x, n):
          return x * n

      @scale.defjvp
      def scale_jvp(primals, tangents):
          (x, n), (dx, dn) = primals, tangents
          return x * n, dx * n + x * dn

      # before
      jax.grad(scale)(jnp.array(1.0), 2)

      # after
      assert jax.grad(scale)(jnp.array(1.0), 2.0) == 2.0
references:
  - https://github.com/ohahn/DISCO-EB/issues/17
tags: [autodiff, dtypes]
backgroundTag: unsupported-dtype
