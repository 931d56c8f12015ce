id: "d15b8b24801c"
repo: jax-ml/jax
slug: unimplemented-primitive-in-mosaic-gpu
writtenBy: model
errorMessage: "Unimplemented primitive in Pallas Mosaic GPU lowering: {primitive} for lowering semantics {lowering_semantics} and user thread semantics {thread_semantics}. Please file an issue at https://github.com/jax-ml/jax/issues/new/choose."
wordings:
  - "Unimplemented primitive in Pallas Mosaic GPU lowering: {primitive} for lowering semantics {lowering_semantics} and user thread semantics {thread_semantics}. Please file an issue on https://github.com/jax-ml/jax/issues."
  - "Unimplemented primitive in Pallas Mosaic GPU lowering: {primitive}. Please file an issue on https://github.com/jax-ml/jax/issues."
  - "Unimplemented primitive in Pallas Mosaic GPU lowering: {primitive}. Please file an issue on https://github.com/google/jax/issues."
errorClass: NotImplementedError
runOn: ["0.10.2"]
documentation: >-
  Pallas has two GPU backends with different sets of operations, and this kernel went to Mosaic GPU,
  which has no rule for the named primitive under the two modes that the message lists. In JAX 0.9
  and 0.10 a `pallas_call` without `compiler_params` goes there by default, whereas earlier releases
  chose Triton. The example lowers for CUDA and gets its numbers from interpret mode, so no GPU runs
  it.
triggerScenarios: >-
  A kernel written for Triton is run after upgrading JAX. A Mosaic GPU kernel uses a general
  `jax.numpy` operation such as `jnp.cumsum`.
solutions:
  - >-
    If the kernel was written for Triton, say so with `compiler_params=pltriton.CompilerParams()`,
    where `pltriton` is `jax.experimental.pallas.triton`. That backend is deprecated from JAX 0.11,
    so this buys time rather than settling the matter.
  - >-
    For a kernel inside a library on JAX 0.10, set the environment variable
    `JAX_PALLAS_USE_MOSAIC_GPU=0` before importing JAX. It affects every `pallas_call` that names no
    backend.
  - >-
    To stay on Mosaic GPU, use its own operations from `jax.experimental.pallas.mosaic_gpu`, such as
    `wgmma` for a matrix product, or compute the missing step outside the kernel.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import pallas as pl
  from jax.experimental.pallas import triton as pltriton

  def running_sum(x_ref, o_ref):
      o_ref[...] = jnp.cumsum(x_ref[...])

  x = jnp.ones(128)
  out_shape = jax.ShapeDtypeStruct(x.shape, x.dtype)

  # before
  f = pl.pallas_call(running_sum, out_shape)
  jax.jit(f).trace(x).lower(lowering_platforms=("cuda",))

  # after
  f = pl.pallas_call(running_sum, out_shape, compiler_params=pltriton.CompilerParams())
  assert "triton" in jax.jit(f).trace(x).lower(lowering_platforms=("cuda",)).as_text()
  assert pl.pallas_call(running_sum, out_shape, interpret=True)(x)[-1] == 128
tags: [pallas, gpu]
backgroundTag: unsupported-in-kernel
