id: "bfe21cfe94a1"
repo: jax-ml/jax
slug: async-copy-limited-to-256-elements
writtenBy: model
errorMessage: "Async copies only support copying <=256 elements along each dimension, got {tuple(slice_shape)}"
errorClass: ValueError
documentation: >-
  Mosaic GPU makes this copy between global and shared memory with the Tensor Memory Accelerator
  (TMA), and allows it at most 256 elements along each axis. The shape in the message is that of the
  copy. The example lowers for CUDA and does not run the kernel.
solutions:
  - cause: One copy between global and shared memory is longer than 256 along an axis.
    fix: >-
      Copy smaller slices, of at most 256 along each axis: `x_ref.at[pl.ds(start, rows)]` in a loop,
      with a scratch buffer of that size. Choose `rows` to divide the axis. In a pipeline, shrink
      the `BlockSpec` and enlarge the grid.
    runOn: [0.12.1]
    example: |
      import jax
      import jax.numpy as jnp
      from jax.experimental import pallas as pl
      from jax.experimental.pallas import mosaic_gpu as plgpu

      x = jax.ShapeDtypeStruct((300, 128), jnp.float32)

      def lower(rows):
          def body(x_ref, o_ref, smem, barrier):
              for start in range(0, 300, rows):
                  plgpu.copy_gmem_to_smem(x_ref.at[pl.ds(start, rows)], smem, barrier)
                  plgpu.barrier_wait(barrier)
                  o_ref[pl.ds(start, rows)] = smem[...] * 2

          scratch = [plgpu.SMEM((rows, 128), x.dtype), plgpu.Barrier()]
          kernel = plgpu.kernel(body, out_type=x, scratch_types=scratch)
          return jax.jit(kernel).trace(x).lower(lowering_platforms=("cuda",))

      # before
      lowered = lower(rows=300)

      # after
      lowered = lower(rows=150)
      assert "mosaic_gpu" in lowered.as_text()
tags: [pallas, gpu]
backgroundTag: kernel-memory-space
