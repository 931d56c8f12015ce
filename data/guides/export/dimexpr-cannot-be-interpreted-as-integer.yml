id: "707d1805cb68"
repo: jax-ml/jax
slug: dimexpr-cannot-be-interpreted-as-integer
writtenBy: model
errorMessage: "'_DimExpr' object cannot be interpreted as an integer"
errorClass: TypeError
documentation: >-
  `_DimExpr` is the type of a symbolic dimension, the `b` in a shape like `(b, 3)` during export.
  Python raises this when a built-in insists on a real integer and gets one of those.
triggerScenarios: >-
  `len(x)` is called on an array whose first axis is symbolic. A loop runs over `range(x.shape[0])`.
  The dimension is handed to NumPy, as in `np.zeros(x.shape)`.
solutions:
  - >-
    Write `x.shape[0]` in place of `len(x)`, and use `jax.numpy` rather than NumPy to create arrays
    of that size.
  - >-
    Replace a Python loop over the axis with `jax.vmap`, `jax.lax.scan` or `jax.lax.fori_loop`,
    which accept a symbolic length.
  - >-
    If the traceback ends inside a JAX function, that function does not support a symbolic size on
    that axis in your release. Upgrade, or fix the size of the axis.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax import export

  spec = jax.ShapeDtypeStruct(export.symbolic_shape("b"), jnp.float32)

  # before
  def average(x):
      return x.sum() / len(x)

  export.export(jax.jit(average))(spec)

  # after
  def average(x):
      return x.sum() / x.shape[0]

  exported = export.export(jax.jit(average))(spec)
  assert exported.call(jnp.array([1.0, 2.0, 6.0])) == 3.0
references:
  - https://github.com/jax-ml/jax/issues/22489
tags: [export]
backgroundTag: symbolic-shape
