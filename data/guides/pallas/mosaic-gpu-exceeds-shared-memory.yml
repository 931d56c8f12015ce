id: "8f7d8c397c91"
repo: jax-ml/jax
slug: mosaic-gpu-exceeds-shared-memory
writtenBy: model
errorMessage: "Mosaic GPU kernel exceeds available shared memory: smem_bytes={needed} > max_smem_bytes={limit}"
wordings:
  - "Mosaic GPU kernel exceeds available shared memory smem_bytes={needed} > 228000"
errorClass: ValueError
runOn: ["0.10.2"]
documentation: >-
  Mosaic GPU stages a kernel's input blocks, output blocks and scratch buffers in the GPU's shared
  memory, and together they are too big. `smem_bytes` is their total and `max_smem_bytes` what one
  thread block may have. The example goes as far as lowering for CUDA, where the check is made, and
  does not run the kernel.
triggerScenarios: >-
  There are no block specs, so each whole array counts as one block. The tiles are large, or the
  pipeline keeps many of them in flight.
solutions:
  - >-
    Use smaller tiles and a larger `grid`, so that the buffers of one step add up to well under the
    limit. With `pl.pallas_call`, that means a `pl.BlockSpec` for every large operand.
  - >-
    Lower `max_concurrent_steps` in the kernel's pipeline. Fewer copies of each tile are held, and
    less of the memory latency is hidden.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import pallas as pl
  from jax.experimental.pallas import mosaic_gpu as plgpu

  x = jax.ShapeDtypeStruct((512, 128), jnp.float32)

  def lower(tile_rows):
      def add_one(x_ref, o_ref, tile):
          rows = pl.ds(jax.lax.axis_index("step") * tile_rows, tile_rows)
          tile[...] = x_ref[rows, :]
          o_ref[rows, :] = tile[...] + 1

      f = plgpu.kernel(add_one, out_type=x, grid=(512 // tile_rows,), grid_names=("step",),
                       scratch_types=[plgpu.SMEM((tile_rows, 128), x.dtype)])
      return jax.jit(f).trace(x).lower(lowering_platforms=("cuda",))

  # before
  lower(tile_rows=512)  # 256 KiB

  # after
  assert "mosaic_gpu" in lower(tile_rows=32).as_text()  # 16 KiB
tags: [pallas, gpu]
backgroundTag: out-of-memory
