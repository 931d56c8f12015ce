id: "661f72b709f9"
repo: jax-ml/jax
slug: compiled-for-different-argument-types
writtenBy: model
errorMessage: "Argument types differ from the types for which this computation was compiled. Perhaps you are calling the compiled executable with a different enable_x64 mode than when it was AOT compiled? {count} mismatches are:\n{mismatches}"
wordings:
  - "Argument types differ from the types for which this computation was compiled. {count} mismatches are:\n{mismatches}"
  - "Computation compiled for input types:\n  {expected}\ncalled with:\n  {actual}"
  - "Computation was compiled for different input types and called with different types."
errorClass: TypeError
compare: shapes
symptoms:
  - ahead-of-time compiled function fails on another batch size
  - lowered and compiled function does not recompile for a new shape
  - precompiled executable rejects an input of another dtype
documentation: >-
  The object returned by `.lower(...).compile()` is one program for exact shapes and dtypes, and unlike
  a jitted function it never compiles again. Each line at the end gives an argument's type at
  compilation and in this call. The question about `enable_x64` is printed every time, and matters only
  if the types differ in 32 versus 64 bits.
triggerScenarios: >-
  A last batch or a prompt of another length. Example inputs whose dtype differs from the real data,
  such as `float32` against `bfloat16`, or `0` against `0.0`.
solutions:
  - >-
    Pad or cast the input to the compiled type, and cut the padding from the result. If the function
    mixes rows, as a mean does, it needs a mask too.
  - >-
    Lower with arguments, or `jax.ShapeDtypeStruct` values, that match the real ones, and keep one
    executable for each shape you need.
  - >-
    Call the jitted function directly, which compiles whenever it meets a new shape or dtype.
exampleFix: |
  import jax
  import jax.numpy as jnp

  double = jax.jit(lambda x: 2 * x).lower(jnp.zeros(4)).compile()
  last_batch = jnp.array([1.0, 2.0, 3.0])

  # before
  double(last_batch)

  # after
  count = len(last_batch)
  result = double(jnp.pad(last_batch, (0, 4 - count)))[:count]
  assert result.tolist() == [2.0, 4.0, 6.0]
tags: [jit]
backgroundTag: shape-mismatch
