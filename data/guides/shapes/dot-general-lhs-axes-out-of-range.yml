id: "5e2ca1576300"
repo: jax-ml/jax
slug: dot-general-lhs-axes-out-of-range
writtenBy: model
errorMessage: "dot_general requires lhs dimension numbers to be nonnegative and less than the number of axes of the lhs value, got lhs_batch of {lhs_batch} and lhs_contracting of {lhs_contracting} for lhs of rank {ndim}"
errorClass: TypeError
documentation: >-
  The dimension numbers name an axis that the left operand does not have. Every number in
  `lhs_batch` and `lhs_contracting` must lie between 0 and the rank minus 1. A contracting axis of
  `-1` with rank 0 means that code computed `x.ndim - 1` for a scalar.
triggerScenarios: >-
  A dense layer receives a scalar, often because `jax.vmap` mapped over a vector of one-dimensional
  inputs. A negative axis is given to `lax.dot_general`.
solutions:
  - >-
    Give the input a feature axis: `x[:, None]` for a batch of scalars, or `jnp.atleast_1d(x)` for
    one.
  - >-
    In a direct call, write `x.ndim - 1` for `-1`, or use `jnp.tensordot` or `jnp.einsum`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  kernel = jnp.array([[1.0, 2.0]])

  def dense(x):
      return jax.lax.dot_general(x, kernel, (((x.ndim - 1,), (0,)), ((), ())))

  times = jnp.array([1.0, 3.0])

  # before
  jax.vmap(dense)(times)

  # after
  assert jax.vmap(dense)(times[:, None]).tolist() == [[1.0, 2.0], [3.0, 6.0]]
tags: [lax]
backgroundTag: invalid-axis
