id: "efcce0b2bdc9"
repo: jax-ml/jax
slug: arithmetic-on-a-float0-array
writtenBy: model
errorMessage: "Called {name} with a float0 array. float0s do not support any operations by design because they are not compatible with non-trivial vector spaces. No implicit dtype conversion is done. You can use np.zeros_like(arr, dtype=np.float) to cast a float0 array to a regular zeros array. \nIf you didn't expect to get a float0 you might have accidentally taken a gradient with respect to an integer argument."
wordings:
  - "Called {name} with a float0 at position {index}. float0s do not support any operations by design, because they are not compatible with non-trivial vector spaces. No implicit dtype conversion is done. You can use np.zeros_like(arr, dtype=np.float) to cast a float0 array to a regular zeros array. \nIf you didn't expect to get a float0 you might have accidentally taken a gradient with respect to an integer argument."
  - "Called {name} with a float0 array. float0s do not support any operations by design, because they are not compatible with non-trivial vector spaces. No implicit dtype conversion is done. You can use np.zeros_like(arr, dtype=np.float) to cast a float0 array to a regular zeros array. \nIf you didn't expect to get a float0 you might have accidentally taken a gradient with respect to an integer argument."
errorClass: TypeError
documentation: >-
  `float0` is the dtype of the gradient or tangent of an integer or boolean value. Such an array has
  a shape but holds no numbers, and the operation named in the message tried to compute with it. The
  suggested `np.float` no longer exists in NumPy, so write `float` if you follow that hint.
triggerScenarios: >-
  An update applied to every leaf of gradients that came from `allow_int=True` or `jax.vjp`. A
  `jax.custom_jvp` rule that multiplies the tangent of an argument that was passed as an integer.
commonSituations: >-
  A library's custom derivative that starts failing after a JAX upgrade, because it treated the
  tangents of integers as ordinary zeros.
solutions:
  - >-
    Skip the leaves whose gradient has `dtype == jax.dtypes.float0`, and leave the matching values
    unchanged.
  - >-
    If the value is meant to be differentiated, make it a float before the call, for example `2.0`
    for `2`.
  - >-
    In a custom JVP rule, drop the term for an integer argument, or convert that argument to float
    before it enters the decorated function. If the rule belongs to a library, upgrade the library.
exampleFix: |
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
references:
  - https://github.com/ohahn/DISCO-EB/issues/17
tags: [autodiff, dtypes]
backgroundTag: unsupported-dtype
