id: "e11d601ead22"
repo: jax-ml/jax
slug: tpu-blocks-of-rank-at-least-1
writtenBy: model
errorMessage: "The Pallas TPU lowering currently supports only blocks of rank >= 1. Block spec for {origin} in pallas_call {kernel} has block shape {block_shape}, array shape {array_shape}, and index_map {index_map}, in memory space {memory_space}."
wordings:
  - "The Pallas TPU lowering currently supports only blocks of rank >= 1. {details}"
errorClass: ValueError
documentation: >-
  An operand of a TPU kernel is placed in vector memory unless you say otherwise, and that memory
  cannot hold an array of shape `()`. "Block spec for" is followed by the input or output that is a
  scalar. The example stops at lowering for the TPU, then computes its result in interpret mode.
triggerScenarios: >-
  A learning rate, scale or step count is passed to the kernel as a plain number. A reduction
  declares `out_shape` with shape `()`.
solutions:
  - >-
    Give the scalar shape `(1,)`, place it in scalar memory with
    `pl.BlockSpec(memory_space=pltpu.SMEM)`, and read it as `ref[0]`.
  - >-
    If the value never changes, bind it to the kernel as a Python number with `functools.partial`. A
    different value then means another compilation.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import pallas as pl
  from jax.experimental.pallas import tpu as pltpu

  x = jnp.ones((8, 128))
  out_shape = jax.ShapeDtypeStruct(x.shape, x.dtype)

  # before
  def scale(s_ref, x_ref, o_ref):
      o_ref[...] = s_ref[...] * x_ref[...]

  f = pl.pallas_call(scale, out_shape)
  jax.jit(f).trace(jnp.array(0.5), x).lower(lowering_platforms=("tpu",))

  # after
  def scale(s_ref, x_ref, o_ref):
      o_ref[...] = s_ref[0] * x_ref[...]

  s = jnp.array([0.5])
  specs = [pl.BlockSpec(memory_space=pltpu.SMEM), pl.BlockSpec()]
  f = pl.pallas_call(scale, out_shape, in_specs=specs)
  jax.jit(f).trace(s, x).lower(lowering_platforms=("tpu",))
  assert (pl.pallas_call(scale, out_shape, in_specs=specs, interpret=True)(s, x) == 0.5).all()
tags: [pallas, tpu]
backgroundTag: kernel-block-spec
