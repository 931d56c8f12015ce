id: "02df0867c88b"
repo: jax-ml/jax
slug: cannot-divide-evenly-the-sizes-of-shapes
writtenBy: model
errorMessage: "Cannot divide evenly the sizes of shapes {shape} and {new_shape}. The remainder {remainder} should be 0."
wordings:
  - "Cannot divide evenly the sizes of shapes {shape} and {new_shape}"
errorClass: InconclusiveDimensionOperation
documentation: >-
  To fill in the `-1` of a reshape, JAX divides the array's size by the product of the other new
  dimensions. With a symbolic dimension it has to prove that nothing is left over for any value of
  the variables, and here it cannot. Old releases raise the same error for ordinary fixed shapes
  that simply do not divide.
triggerScenarios: >-
  A symbolic axis is split into groups, patches or heads, as in `x.reshape(-1, 4)`, while its
  specification is a bare variable.
solutions:
  - >-
    Write the divisibility into the specification: `"4*n"` instead of `"n"`. Calls with a size that
    is not a multiple of 4 are then refused.
  - >-
    If any size must work, pad the axis inside the function to `(n + 3) // 4 * 4` before reshaping,
    and make sure the padding does not affect the result.
  - cause: Both shapes are plain numbers, and the reshape is impossible as written.
    fix: >-
      Correct the target shape or the data that goes into it. When the first entry of the target is the number of
      devices, make the batch a multiple of that number.
    sign: The class is printed as `jax.core.InconclusiveDimensionOperation`, as old releases did.
    when: {paste: jax.core.InconclusiveDimensionOperation, unless: {paste: [jax2tf, export, polymorphic_shapes, symbolic_shape]}}
    needs: an old JAX
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax import export

  @jax.jit
  def pool(signal):
      return signal.reshape(-1, 4).max(axis=1)

  # before
  export.export(pool)(jax.ShapeDtypeStruct(export.symbolic_shape("n"), jnp.float32))

  # after
  exported = export.export(pool)(jax.ShapeDtypeStruct(export.symbolic_shape("4*n"), jnp.float32))
  assert exported.call(jnp.arange(8.0)).tolist() == [3.0, 7.0]
references:
  - https://github.com/huggingface/diffusers/issues/2016
tags: [export]
backgroundTag: symbolic-shape
