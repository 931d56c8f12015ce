id: "16aac04e4185"
repo: jax-ml/jax
slug: unimplemented-primitive-in-pallas-tpu
writtenBy: model
errorMessage: "Unimplemented primitive in Pallas TPU lowering for {kernel_type}: {primitive}. Please file an issue at https://github.com/jax-ml/jax/issues/new/choose."
wordings:
  - "Unimplemented primitive in Pallas TPU lowering for {kernel_type}: {primitive}. Please file an issue on https://github.com/jax-ml/jax/issues."
  - "Unimplemented primitive in Pallas TPU lowering: {primitive}. Please file an issue on https://github.com/jax-ml/jax/issues."
  - "Unimplemented primitive in Pallas TPU lowering: {primitive}. Please file an issue on https://github.com/google/jax/issues."
errorClass: NotImplementedError
common: 2
documentation: >-
  A TPU kernel can use only the operations that Pallas knows how to translate for the Mosaic
  compiler, and the one named after the colon is not among them. It is a primitive's name, so it may
  differ from what you wrote: `x.at[i].set(v)` is `scatter`, and `x[i]` with a traced `i` is
  `dynamic_slice`. `tc` or `KernelType.TC` means the TensorCore, where ordinary kernels run. The
  example lowers for a TPU without running on one, and checks the numbers in interpret mode.
triggerScenarios: >-
  The kernel calls something like `jnp.cumsum`, `jnp.sort` or `jnp.arcsin`. It updates or
  dynamically slices an array that it has already loaded from a ref. A GPU kernel is run on a TPU.
commonSituations: >-
  A kernel developed with `interpret=True`, where these operations all work, meets real hardware for
  the first time.
solutions:
  - >-
    Rebuild the operation from supported ones: `cumsum` as a product with a triangular matrix of
    ones, `scatter` as `jnp.where` with a mask from `jax.lax.broadcasted_iota`. This does more
    arithmetic, and a TPU matrix product rounds its inputs unless you ask for the highest precision.
  - >-
    For `dynamic_slice` or `dynamic_update_slice`, slice the ref instead of the loaded array:
    `x_ref[pl.ds(start, size), :]` can be both read and assigned.
  - >-
    Move the operation out of the kernel, before or after `pl.pallas_call`. XLA compiles it there,
    at the cost of a trip through main memory.
  - >-
    Try a newer JAX with its matching `libtpu`. Rules keep being added; `cos`, for one, used to be
    missing.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import pallas as pl

  x = jnp.ones((8, 128))

  def build(kernel, **options):
      return jax.jit(pl.pallas_call(kernel, jax.ShapeDtypeStruct(x.shape, x.dtype), **options))

  # before
  def running_sum(x_ref, o_ref):
      o_ref[...] = jnp.cumsum(x_ref[...], axis=1)

  build(running_sum).trace(x).lower(lowering_platforms=("tpu",))

  # after
  def running_sum(x_ref, o_ref):
      row = jax.lax.broadcasted_iota(jnp.int32, (128, 128), 0)
      col = jax.lax.broadcasted_iota(jnp.int32, (128, 128), 1)
      upper = jnp.where(row <= col, 1.0, 0.0)
      o_ref[...] = jnp.dot(x_ref[...], upper, precision="highest")

  build(running_sum).trace(x).lower(lowering_platforms=("tpu",))
  assert jnp.allclose(build(running_sum, interpret=True)(x), jnp.cumsum(x, axis=1))
references:
  - https://github.com/jax-ml/jax/issues/32991
  - https://github.com/jax-ml/jax/issues/24026
tags: [pallas, tpu]
backgroundTag: unsupported-in-kernel
