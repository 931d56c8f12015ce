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
  The Triton backend of Pallas, which older releases call the GPU lowering, has no translation for
  the named primitive. Mostly this is about indexing: Triton can address memory through a ref in
  many ways, but cannot pick apart or patch an array that is already loaded. The example lowers for
  CUDA without running on a GPU, and checks the numbers in interpret mode.
triggerScenarios: >-
  `scatter` comes from `x.at[i].set(v)`, `slice` from `x[:4]`, `dynamic_slice` from `x[i]` with a
  traced `i`, and `gather` from `x[indices]` or `jnp.take_along_axis`, all on a loaded array. `sort`
  has no rule either.
solutions:
  - >-
    Replace an update of a loaded array (`scatter`) with `jnp.where` and a mask such as
    `jnp.arange(n) == i`. Every element is visited, which is cheap within one block. The mask matches
    no negative `i`, so write `n - 1` for `-1`, and it counts a repeated index of `.add` only once.
  - >-
    For `slice`, `dynamic_slice` and `gather`, put the index on the ref: `x_ref[pl.ds(i, 4)]` or
    `x_ref[indices]`, not `x_ref[...][indices]`. A ref takes a traced index as it is, without clamping
    it or counting a negative one from the end, so keep it in range. To index an intermediate result,
    store it in an output ref and call `pltriton.debug_barrier()` before reading it back, or the read
    races with the store. Interpret mode cannot run that call.
  - >-
    Do sorting and other whole-array work outside `pl.pallas_call` and hand the result in as another
    input.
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
