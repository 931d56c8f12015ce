id: "866e845e2674"
repo: jax-ml/jax
slug: mosaic-gpu-failed-to-infer-layouts
writtenBy: model
errorMessage: "Failed to infer a possible set of layouts. This should only happen if user-provided layout casts are unsatisfiable. To dump the constraint system for debugging, use `MOSAIC_GPU_DUMP_CONSTRAINT_SYSTEM=1`."
errorClass: ValueError
documentation: >-
  Mosaic GPU spreads each array in registers over the 128 threads of a warpgroup, and found no way
  to do so. Despite the message, this also happens in a kernel with no layout cast: doubling an
  array of 64, 100 or 300 elements fails, and one of 128 does not. The example lowers for CUDA and
  does not run the kernel.
solutions:
  - cause: An array in the kernel fits no layout, usually because its size is not a multiple of 128.
    fix: >-
      Pad the operand, or size its block, to a multiple of 128 elements, and cut the padding off the
      result. Keep the padding out of sums and maxima. If the sizes are such multiples already,
      remove your `plgpu.layout_cast` calls one at a time to find the one that conflicts.
    runOn: [0.12.1]
    example: |
      import jax
      import jax.numpy as jnp
      from jax.experimental.pallas import mosaic_gpu as plgpu

      def body(x_ref, o_ref):
          o_ref[...] = x_ref[...] * 2

      def double(x):
          return plgpu.kernel(body, out_type=jax.ShapeDtypeStruct(x.shape, x.dtype))(x)

      def lower(f):
          return jax.jit(f).trace(jnp.ones(100)).lower(lowering_platforms=("cuda",))

      # before
      lowered = lower(double)

      # after
      lowered = lower(lambda x: double(jnp.pad(x, (0, -x.size % 128)))[: x.size])
      assert lowered.out_info.shape == (100,) and "mosaic_gpu" in lowered.as_text()
tags: [pallas, gpu]
backgroundTag: kernel-layout
