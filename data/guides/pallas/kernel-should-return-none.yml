id: "f38762215e59"
repo: jax-ml/jax
slug: kernel-should-return-none
writtenBy: model
errorMessage: "The kernel function in the pallas_call {kernel} should return None. It returns a PyTree: {tree}"
errorClass: ValueError
documentation: >-
  A kernel delivers results by writing into output refs, which it receives after its input refs, one
  for each array in `out_shape`. A returned value would go nowhere, so Pallas refuses it.
  `PyTreeDef(*)` in the message means that one array was returned.
triggerScenarios: >-
  An ordinary JAX function was turned into a kernel and kept its `return`. The kernel ends with
  `return o_ref`, or is a `lambda`.
solutions:
  - cause: The kernel returns its result instead of storing it.
    fix: >-
      Write `o_ref[...] = result` and remove the `return`; without the `[...]` the output stays
      unwritten. To keep the function usable elsewhere, call it from a small kernel: `o_ref[...] =
      f(x_ref[...])`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import pallas as pl

  x = jnp.array([-1.0, 2.0])
  out_shape = jax.ShapeDtypeStruct(x.shape, x.dtype)

  # before
  def relu(x_ref, o_ref):
      return jnp.maximum(x_ref[...], 0)

  pl.pallas_call(relu, out_shape, interpret=True)(x)

  # after
  def relu(x_ref, o_ref):
      o_ref[...] = jnp.maximum(x_ref[...], 0)

  assert pl.pallas_call(relu, out_shape, interpret=True)(x).tolist() == [0.0, 2.0]
tags: [pallas]
backgroundTag: mutable-ref-misuse
