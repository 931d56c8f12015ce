id: "d9c9c8ca4048"
repo: jax-ml/jax
slug: clip-a-min-a-max-removed
writtenBy: model
errorMessage: "clip() got an unexpected keyword argument 'a_min'"
wordings:
  - "clip() got an unexpected keyword argument 'a_max'"
  - "Passing arguments 'a', 'a_min' or 'a_max' to jax.numpy.clip is deprecated. Please use 'arr', 'min' or 'max' respectively instead."
errorClass: TypeError
documentation: >-
  `jnp.clip` was called with `a_min` or `a_max`, which JAX 0.4.27 deprecated and 0.10.0 removed. It
  names its bounds `min` and `max`, as the array API standard does.
triggerScenarios: >-
  A call with the NumPy keywords, in code ported from NumPy or in a library released before the
  removal.
solutions:
  - cause: The call uses NumPy's keywords.
    fix: >-
      Rename `a_min` to `min` and `a_max` to `max`, and pass the array itself by position. Bounds
      given by position, as in `jnp.clip(x, 0, None)`, work on every JAX release and in NumPy. If a
      dependency makes the call, it needs upgrading, or a JAX below 0.10.
  - cause: The Flax T5 and LongT5 of Transformers 4 pass `a_max`.
    fix: >-
      Go back to an older JAX. Upgrading Transformers does not help, because 4.57.6 still makes the
      call and version 5 has no Flax models.
    sign: The traceback goes through `transformers`.
    when: {frames: transformers}
    install: jax<0.10
    needs: Transformers 4 with JAX 0.10 or newer
exampleFix: |
  import jax.numpy as jnp

  x = jnp.array([-2.0, 0.5, 3.0])

  # before
  y = jnp.clip(x, a_min=0.0, a_max=1.0)

  # after
  y = jnp.clip(x, min=0.0, max=1.0)
  assert y.tolist() == [0.0, 0.5, 1.0]
tags: [deprecations, numpy]
backgroundTag: removed-api
