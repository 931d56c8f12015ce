id: "2867153a3c7a"
repo: jax-ml/jax
slug: cannot-store-a-ref-into-another-ref
writtenBy: model
errorMessage: "Cannot store a Ref into another Ref. Did you forget to load from it using `[...]`?"
errorClass: ValueError
documentation: >-
  The right-hand side of an assignment to a ref is itself a ref. A ref names a piece of memory, and
  only indexing it yields the array inside, which is what can be stored.
triggerScenarios: >-
  A kernel copies with `o_ref[...] = x_ref`. An accumulator is written out with `o_ref[...] =
  acc_ref` on the last grid step.
solutions:
  - >-
    Read the source first: `o_ref[...] = x_ref[...]`, or `x_ref[i]` for a part of it.
  - >-
    On a TPU, if one of the two refs is in main memory, move the data with `pltpu.sync_copy(source,
    target)` instead of assigning.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import pallas as pl

  x = jnp.arange(3.0)
  out_shape = jax.ShapeDtypeStruct(x.shape, x.dtype)

  # before
  def copy(x_ref, o_ref):
      o_ref[...] = x_ref

  pl.pallas_call(copy, out_shape, interpret=True)(x)

  # after
  def copy(x_ref, o_ref):
      o_ref[...] = x_ref[...]

  assert pl.pallas_call(copy, out_shape, interpret=True)(x).tolist() == [0.0, 1.0, 2.0]
tags: [refs, pallas]
backgroundTag: mutable-ref-misuse
