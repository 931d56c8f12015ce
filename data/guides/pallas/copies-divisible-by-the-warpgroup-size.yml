id: "93aa8a9c9f22"
repo: jax-ml/jax
slug: copies-divisible-by-the-warpgroup-size
writtenBy: model
errorMessage: "Only copies transferring a number of bytes divisible by the warpgroup size are supported. Got bytes={bytes} but warpgroup size is {size}"
wordings:
  - "Only copies transferring a number of bytes divisible by the warpgroup size are supported"
errorClass: NotImplementedError
runOn: ["0.10.2"]
documentation: >-
  Mosaic GPU works with groups of 128 threads, and a copy into shared memory must be a multiple of
  128 bytes. `bytes` is the size of the block that was not: 32 means, for example, eight `float32`
  values. The example is lowered for CUDA and executed only by the interpreter.
triggerScenarios: >-
  A tutorial kernel is tried on a tiny array. A small operand such as a scalar or a short bias is
  passed as a block of its own. A Triton kernel lands on Mosaic GPU, the default in JAX 0.9 and
  0.10.
solutions:
  - >-
    If the kernel was meant for Triton, which takes small blocks, pass
    `compiler_params=pltriton.CompilerParams()` from `jax.experimental.pallas.triton`. JAX 0.11
    deprecates that backend.
  - >-
    To stay on Mosaic GPU, pad the operand, or enlarge its block, to a multiple of 128 elements.
    Reaching 128 bytes is enough for this check, but arithmetic on the block also needs elements
    that divide evenly among the 128 threads.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import pallas as pl
  from jax.experimental.pallas import triton as pltriton

  def double(x_ref, o_ref):
      o_ref[...] = x_ref[...] * 2

  x = jnp.arange(8.0)

  def build(**options):
      return jax.jit(pl.pallas_call(double, jax.ShapeDtypeStruct(x.shape, x.dtype), **options))

  # before
  build().trace(x).lower(lowering_platforms=("cuda",))

  # after
  triton = pltriton.CompilerParams()
  build(compiler_params=triton).trace(x).lower(lowering_platforms=("cuda",))
  assert (build(compiler_params=triton, interpret=True)(x) == 2 * x).all()
references:
  - https://github.com/jax-ml/jax/issues/32123
tags: [pallas, gpu]
backgroundTag: kernel-block-spec
