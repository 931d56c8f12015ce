id: "cee81827902b"
repo: jax-ml/jax
slug: abstract-evaluation-not-implemented
writtenBy: model
errorMessage: "Abstract evaluation for '{primitive}' not implemented"
errorClass: NotImplementedError
documentation: >-
  While tracing, JAX has to know the shape and dtype of each result without computing it. The quoted
  primitive has no rule that says so, which is why it can work eagerly and fail under `jax.jit`,
  `jax.eval_shape` or a loop.
triggerScenarios: >-
  A custom primitive that has only `def_impl`.
solutions:
  - fix: >-
      Register `primitive.def_abstract_eval` with a function that returns a `jax.core.ShapedArray` for
      the result. Compiling needs a lowering rule as well. If the aim is just to call NumPy or other
      host code, use `jax.pure_callback` in place of a primitive. The data then travels to the host on
      each call.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np
  from jax.extend.core import Primitive

  median_p = Primitive("row_median")
  median_p.def_impl(lambda x: np.median(x, axis=-1))
  table = jnp.ones((4, 3))

  # before
  jax.eval_shape(median_p.bind, table)

  # after
  median_p.def_abstract_eval(lambda x: jax.core.ShapedArray(x.shape[:-1], x.dtype))
  assert jax.eval_shape(median_p.bind, table).shape == (4,)
tags: [tracing, jit]
backgroundTag: missing-transformation-rule
