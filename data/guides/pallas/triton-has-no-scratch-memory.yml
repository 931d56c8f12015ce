id: "72e6970e5fca"
repo: jax-ml/jax
slug: triton-has-no-scratch-memory
writtenBy: model
errorMessage: "scratch memory not implemented in the Triton backend"
errorClass: NotImplementedError
documentation: >-
  On a GPU this `pl.pallas_call` was lowered with Triton, which has no scratch buffers. Kernels that
  ask for them, with `pltpu.VMEM` for instance, were mostly written for a TPU. The example lowers
  for CUDA, and its numbers are checked in interpret mode.
solutions:
  - cause: >-
      A kernel with `scratch_shapes`, such as one written for a TPU, is being compiled for a GPU.
    fix: >-
      Remove `scratch_shapes` and keep those values in local variables. Grid steps run in parallel
      on a GPU, so turn an accumulation across steps into a `jax.lax.fori_loop` inside the kernel.
      To check the kernel unchanged, pass `interpret=True`, which is slow. For shared memory, port
      it to `jax.experimental.pallas.mosaic_gpu`.
    runOn: [0.10.2]
    example: |
      import jax
      import jax.numpy as jnp
      from jax.experimental import pallas as pl
      from jax.experimental.pallas import tpu as pltpu
      from jax.experimental.pallas import triton as pltriton

      x = jnp.ones((8, 128))

      def build(kernel, **options):
          return jax.jit(pl.pallas_call(kernel, jax.ShapeDtypeStruct(x.shape, x.dtype),
                                        compiler_params=pltriton.CompilerParams(), **options))

      # before
      def kernel(x_ref, o_ref, scratch_ref):
          scratch_ref[...] = x_ref[...] + 1
          o_ref[...] = scratch_ref[...] * 2

      call = build(kernel, scratch_shapes=[pltpu.VMEM(x.shape, x.dtype)])
      call.trace(x).lower(lowering_platforms=("cuda",))

      # after
      def kernel(x_ref, o_ref):
          shifted = x_ref[...] + 1
          o_ref[...] = shifted * 2

      build(kernel).trace(x).lower(lowering_platforms=("cuda",))
      assert (build(kernel, interpret=True)(x) == 4).all()
tags: [pallas, gpu]
backgroundTag: unsupported-in-kernel
