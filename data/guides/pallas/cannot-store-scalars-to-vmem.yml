id: "22e6142da21f"
repo: jax-ml/jax
slug: cannot-store-scalars-to-vmem
writtenBy: model
errorMessage: "Cannot store scalars to VMEM"
errorClass: ValueError
documentation: >-
  The kernel assigns a single element of a ref that lives in VMEM, the TPU's vector memory, which is
  written only with arrays. Outputs go there by default; single values belong in SMEM, the scalar
  memory. No TPU runs the example: it is lowered for one and evaluated in interpret mode.
triggerScenarios: >-
  A reduction is stored as `o_ref[0, 0] = total`. A loop fills the output element by element, as in
  `o_ref[i] = value`.
solutions:
  - >-
    Put that output in scalar memory with `out_specs=pl.BlockSpec(memory_space=pltpu.SMEM)`. SMEM is
    small, so keep it for counters and short results.
  - >-
    Keep the value an array: reduce with `keepdims=True` and assign it to a slice, `o_ref[...] =
    total`.
  - >-
    Replace an element-by-element loop with one store of the whole block, selecting positions with
    `jnp.where`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import pallas as pl
  from jax.experimental.pallas import tpu as pltpu

  def total(x_ref, o_ref):
      o_ref[0, 0] = x_ref[...].sum()

  def build(**options):
      return jax.jit(pl.pallas_call(total, jax.ShapeDtypeStruct((1, 1), jnp.float32), **options))

  x = jnp.ones((8, 128))

  # before
  build().trace(x).lower(lowering_platforms=("tpu",))

  # after
  in_smem = pl.BlockSpec(memory_space=pltpu.SMEM)
  build(out_specs=in_smem).trace(x).lower(lowering_platforms=("tpu",))
  assert build(out_specs=in_smem, interpret=True)(x)[0, 0] == 1024
tags: [pallas, tpu]
backgroundTag: kernel-memory-space
