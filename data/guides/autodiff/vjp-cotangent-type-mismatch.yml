id: "faf833c69502"
repo: jax-ml/jax
slug: vjp-cotangent-type-mismatch
writtenBy: model
errorMessage: "unexpected JAX type (e.g. shape/dtype) for argument to VJP function: got {got}, but expected {expected} because the corresponding output of the differentiated function had JAX type {output}"
wordings:
  - "unexpected JAX type (e.g. shape/dtype) for argument to vjp function: got {got}, but expected {expected} because the corresponding output of the function {name} had JAX type {output}"
  - "Shape of cotangent input to vjp pullback function {got} must be the same as the shape of corresponding primal input {expected}."
  - "Type of cotangent input to vjp pullback function ({got}) is not the expected tangent type ({expected}) of corresponding primal output with dtype {dtype}."
errorClass: ValueError
compare: shapes
symptoms:
  - pullback rejects the vector I give it
  - vector-Jacobian product fails with a cotangent of the wrong size
  - passing a batch of cotangents to vjp fails
documentation: >-
  The function that `jax.vjp` returns takes one weight for each element of the original output. What
  you passed differs from that output in shape or dtype, and it is not broadcast or converted. Older
  releases say "primal input" here, but they too mean the output.
triggerScenarios: >-
  Passing `1.0` for an output that is not a scalar. A vector shaped like the input. A `float32`
  vector for a half-precision or complex output, or an integer one-hot vector.
solutions:
  - cause: The cotangent does not have the shape and dtype of the output.
    fix: >-
      Build it from the output that `jax.vjp` returned: `jnp.ones_like(out)` gives the gradient of
      its sum, and `v.astype(out.dtype)` corrects the dtype.
    sign: You passed `1.0`, something shaped like the input, or another dtype.
    example: |
      import jax
      import jax.numpy as jnp

      out, pullback = jax.vjp(jnp.square, jnp.array([1.0, 2.0]))

      # before
      pullback(1.0)

      # after
      (slope,) = pullback(jnp.ones_like(out))
      assert slope.tolist() == [2.0, 4.0]
  - cause: Several cotangents were passed at once.
    fix: >-
      Map the returned function over them: `jax.vmap(pullback)(cotangents)`.
    sign: The type that you passed has one more leading axis than the expected one.
    example: |
      import jax
      import jax.numpy as jnp

      out, pullback = jax.vjp(jnp.square, jnp.array([1.0, 2.0]))

      # before
      pullback(jnp.eye(2))

      # after
      (jacobian,) = jax.vmap(pullback)(jnp.eye(2))
      assert jacobian.tolist() == [[2.0, 0.0], [0.0, 4.0]]
tags: [autodiff]
backgroundTag: shape-mismatch
