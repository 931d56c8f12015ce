id: "7d34d3a6b805"
repo: jax-ml/jax
slug: index-map-must-not-capture-constants
writtenBy: model
errorMessage: "Index map function {function} for {origin} must not capture constants: {constants}"
errorClass: ValueError
documentation: >-
  The index map uses an array from the enclosing Python scope; the captured values are listed after
  the colon. Index maps are compiled into the kernel's block schedule and can depend only on their
  own arguments and on Python numbers.
triggerScenarios: >-
  Blocks are chosen through a lookup table, as in `lambda i: (order[i], 0)`. An offset was computed
  with `jax.numpy` or is an argument of the surrounding jitted function.
commonSituations: >-
  Block-sparse and paged attention kernels, where data decides which block comes next.
solutions:
  - >-
    On a TPU, pass the table through `pltpu.PrefetchScalarGridSpec` with `num_scalar_prefetch=1`. It
    becomes the first argument of the call and of the kernel, and the last argument of every index
    map. It has to fit in the small scalar memory.
  - >-
    On a GPU, make the table an ordinary input, leave the data unblocked, and slice its ref inside
    the kernel with `pl.ds`.
  - >-
    If the captured value is known before tracing, turn it into a Python `int` first.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import pallas as pl
  from jax.experimental.pallas import tpu as pltpu

  x = jnp.arange(6.0).reshape(3, 2)
  order = jnp.array([2, 0, 1])
  out_shape = jax.ShapeDtypeStruct(x.shape, x.dtype)

  # before
  def copy(x_ref, o_ref):
      o_ref[...] = x_ref[...]

  pl.pallas_call(copy, out_shape, grid=(3,), interpret=True,
                 in_specs=[pl.BlockSpec((1, 2), lambda i: (order[i], 0))],
                 out_specs=pl.BlockSpec((1, 2), lambda i: (i, 0)))(x)

  # after
  def copy(order_ref, x_ref, o_ref):
      o_ref[...] = x_ref[...]

  grid_spec = pltpu.PrefetchScalarGridSpec(
      num_scalar_prefetch=1, grid=(3,),
      in_specs=[pl.BlockSpec((1, 2), lambda i, order_ref: (order_ref[i], 0))],
      out_specs=pl.BlockSpec((1, 2), lambda i, order_ref: (i, 0)))
  y = pl.pallas_call(copy, out_shape, grid_spec=grid_spec, interpret=True)(order, x)
  assert (y == x[order]).all()
tags: [pallas]
backgroundTag: kernel-block-spec
