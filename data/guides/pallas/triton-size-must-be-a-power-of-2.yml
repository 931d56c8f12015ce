id: "317deb9812d8"
repo: jax-ml/jax
slug: triton-size-must-be-a-power-of-2
writtenBy: model
errorMessage: "The Pallas Triton lowering currently requires that all operations have array arguments and results whose size is a power of 2. Encountered an array of shape {shape}"
errorClass: ValueError
runOn: ["0.10.2"]
documentation: >-
  Every array that a Triton kernel loads, computes or stores must have a number of elements that is
  a power of two, so each of its axes must be one too. The shape in the message is the first that is
  not; it can be an intermediate value rather than an input. The arrays outside the kernel may have
  any size. The example lowers for CUDA, with the result checked in interpret mode rather than on a
  GPU.
triggerScenarios: >-
  With no block spec, the kernel loads a whole array of a size like 100. A feature or head dimension
  is 80, 96 or 768. A block size is computed as `n // steps`.
solutions:
  - cause: A block, or an array inside the kernel, has a size that is not a power of two.
    fix: >-
      Use a power-of-two block size, such as `pl.next_power_of_2(n)`, and pad the input to a
      multiple of it; cut the result back afterwards. Pad with 0 for a sum and minus infinity for a
      maximum. To avoid the copy, use `grid=(pl.cdiv(n, block),)` and pass `mask` to `pltriton.load`
      and `pltriton.store`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import pallas as pl
  from jax.experimental.pallas import triton as pltriton

  def kernel(x_ref, o_ref):
      o_ref[...] = jnp.exp(x_ref[...])

  def exp(x, interpret=False):
      return pl.pallas_call(kernel, jax.ShapeDtypeStruct(x.shape, x.dtype), interpret=interpret,
                            compiler_params=pltriton.CompilerParams())(x)

  x = jnp.linspace(0, 1, 100)

  # before
  jax.jit(exp).trace(x).lower(lowering_platforms=("cuda",))

  # after
  def padded_exp(x, interpret=False):
      n = x.shape[0]
      return exp(jnp.pad(x, (0, pl.next_power_of_2(n) - n)), interpret)[:n]

  jax.jit(padded_exp).trace(x).lower(lowering_platforms=("cuda",))
  assert jnp.allclose(padded_exp(x, interpret=True), jnp.exp(x))
tags: [pallas, gpu]
backgroundTag: kernel-block-spec
