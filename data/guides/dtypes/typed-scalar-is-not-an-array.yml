id: typed-scalar-is-not-an-array
repo: jax-ml/jax
slug: typed-scalar-is-not-an-array
writtenBy: model
errorMessage: "'TypedFloat' object has no attribute '{name}'"
wordings:
  - "'TypedInt' object has no attribute '{name}'"
  - "'TypedComplex' object has no attribute '{name}'"
  - "'LiteralFloat' object has no attribute '{name}'"
  - "'TypedFloat' object is not subscriptable"
  - "'TypedInt' object is not subscriptable"
documentation: >-
  `TypedFloat` and `TypedInt` are Python numbers on which JAX has noted a dtype; JAX 0.7.2 says
  `LiteralFloat`. They have no `shape`, `astype` or `item`, and cannot be indexed. A plain number
  arrives in this form in a derivative rule, in a primitive's implementation, and as an auxiliary output
  of `jax.grad`.
solutions:
  - cause: >-
      A Python number was passed to code that treats its argument as an array.
    fix: >-
      Wrap it as `jnp.asarray(x)`, in the call or at the top of the function that fails. Functions such
      as `jnp.shape(x)` also accept a bare number. If the line indexes the value, the caller has to pass
      a vector.
    example: |
      import jax
      import jax.numpy as jnp

      @jax.custom_jvp
      def square(x):
          return x * x

      square.defjvps(lambda dx, out, x: 2 * x.astype(dx.dtype) * dx)

      # before
      jax.grad(square)(3.0)

      # after
      assert jax.grad(square)(jnp.asarray(3.0)) == 6.0
tags: [numpy, autodiff]
backgroundTag: wrong-argument-type
