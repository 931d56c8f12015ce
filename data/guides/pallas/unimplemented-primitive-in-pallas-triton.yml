id: "91587d72624c"
repo: jax-ml/jax
slug: unimplemented-primitive-in-pallas-triton
writtenBy: model
errorMessage: "Unimplemented primitive in Pallas Triton lowering: {primitive}. Please file an issue at https://github.com/jax-ml/jax/issues/new/choose."
wordings:
  - "Unimplemented primitive in Pallas GPU lowering: {primitive}. Please file an issue on https://github.com/jax-ml/jax/issues."
  - "Unimplemented primitive in Pallas GPU lowering: {primitive}. Please file an issue on https://github.com/google/jax/issues."
errorClass: NotImplementedError
runOn: ["0.10.2"]
documentation: >-
  The kernel uses a primitive that has no lowering rule in the Triton backend of Pallas, which older
  releases call the GPU lowering. Mostly this is about indexing: Triton can address memory through a
  ref in many ways, but cannot slice or update an array that is already loaded. The example
  lowers for CUDA without running on a GPU, and checks the numbers in interpret mode.
triggerScenarios: >-
  `scatter` comes from `x.at[i].set(v)`, `slice` from `x[:4]`, `dynamic_slice` from `x[i]` with a
  traced `i`, and `gather` from `x[indices]` or `jnp.take_along_axis`, all on a loaded array. `sort`
  has no rule either.
solutions:
  - cause: The kernel updates a loaded array with `.at[...]`.
    fix: >-
      Replace the update with `jnp.where` and a mask such as `jnp.arange(n) == i`. Every element is
      visited, which is cheap within one block. The mask matches no negative `i`, so write `n - 1`
      for `-1`, and it counts a repeated index of `.add` only once.
    sign: The primitive is a scatter or an update of a slice.
    when: {value: primitive, holds: [scatter*, dynamic_update_slice]}
    only: {value: primitive, holds: [scatter*, dynamic_update_slice]}
  - cause: The kernel slices or indexes an array that is already loaded.
    fix: >-
      Put the index on the ref: `x_ref[pl.ds(i, 4)]` or `x_ref[indices]`, not `x_ref[...][indices]`.
      A ref neither clamps a traced index nor counts a negative one from the end. To index an
      intermediate result, store it in an output ref and call `pltriton.debug_barrier()`, which
      interpret mode cannot run, before reading it back.
    sign: The primitive is `slice`, `dynamic_slice` or `gather`.
    when: {value: primitive, holds: [slice, dynamic_slice, gather]}
    only: {value: primitive, holds: [slice, dynamic_slice, gather]}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.experimental import pallas as pl
      from jax.experimental.pallas import triton as pltriton

      x = jnp.arange(8.0)

      def build(kernel, **options):
          return jax.jit(pl.pallas_call(kernel, jax.ShapeDtypeStruct((4,), x.dtype),
                                        compiler_params=pltriton.CompilerParams(), **options))

      # before
      def first_half(x_ref, o_ref):
          o_ref[...] = x_ref[...][:4]

      build(first_half).trace(x).lower(lowering_platforms=("cuda",))

      # after
      def first_half(x_ref, o_ref):
          o_ref[...] = x_ref[pl.ds(0, 4)]

      build(first_half).trace(x).lower(lowering_platforms=("cuda",))
      assert build(first_half, interpret=True)(x).tolist() == [0, 1, 2, 3]
  - cause: The kernel uses an operation that Triton has no rule for, such as `sort`.
    fix: >-
      Do that step outside `pl.pallas_call`, and hand its result in as another input. Outside, it
      sees the whole array and not one block.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import pallas as pl
  from jax.experimental.pallas import triton as pltriton

  x = jnp.full(8, 5.0)

  def build(kernel, **options):
      return jax.jit(pl.pallas_call(kernel, jax.ShapeDtypeStruct(x.shape, x.dtype),
                                    compiler_params=pltriton.CompilerParams(), **options))

  # before
  def clear_first(x_ref, o_ref):
      o_ref[...] = x_ref[...].at[0].set(0.0)

  build(clear_first).trace(x).lower(lowering_platforms=("cuda",))

  # after
  def clear_first(x_ref, o_ref):
      o_ref[...] = jnp.where(jnp.arange(8) == 0, 0.0, x_ref[...])

  build(clear_first).trace(x).lower(lowering_platforms=("cuda",))
  assert build(clear_first, interpret=True)(x).tolist() == [0.0] + [5.0] * 7
references:
  - https://github.com/jax-ml/jax/issues/31876
  - https://github.com/triton-lang/triton/issues/10924
tags: [pallas, gpu]
backgroundTag: unsupported-in-kernel
