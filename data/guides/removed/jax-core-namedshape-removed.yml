id: "4e68295e65ca"
repo: jax-ml/jax
slug: jax-core-namedshape-removed
writtenBy: model
errorMessage: "module 'jax.core' has no attribute 'NamedShape'"
wordings:
  - "cannot import name 'NamedShape' from 'jax.core'"
  - "module 'jax.core' has no attribute 'as_named_shape'"
  - "cannot import name 'as_named_shape' from 'jax.core'"
errorClass: AttributeError
documentation: >-
  The code uses `NamedShape`, which JAX has removed. It described arrays with named axes for `xmap`.
  After `xmap` was deleted in JAX 0.4.31 the class went too, and shapes are plain tuples everywhere.
triggerScenarios: >-
  A weight initializer, copied from an old version of JAX or T5X, wraps its `shape` argument in the
  class or names it in an annotation.
commonSituations: >-
  Importing `whisper-jax` on a current JAX.
solutions:
  - cause: A shape is wrapped in `NamedShape`, or annotated with it.
    fix: >-
      Use a tuple. Replace `shape.total` with `math.prod(shape)` and `shape.rank` with `len(shape)`.
      If the surrounding function is a copy of a standard initializer, delete it and call
      `jax.nn.initializers.variance_scaling`.
exampleFix: |
  import jax

  # before
  shape = jax.core.NamedShape(3, 3, 16)
  fan_in = shape.total // shape[-1]

  # after
  import math

  shape = (3, 3, 16)
  fan_in = math.prod(shape) // shape[-1]
  assert fan_in == 9
references:
  - https://github.com/sanchit-gandhi/whisper-jax/pull/209
tags: [deprecations]
backgroundTag: removed-api
