id: typed-ndarray-has-no-attribute
repo: jax-ml/jax
slug: typed-ndarray-has-no-attribute
writtenBy: model
errorMessage: "'TypedNdArray' object has no attribute '{name}'"
wordings:
  - "'LiteralArray' object has no attribute '{name}'"
errorClass: AttributeError
documentation: >-
  `TypedNdArray`, called `LiteralArray` in JAX 0.7.2, is a NumPy array that JAX has tagged with its own
  dtype. It is still on the host, and lacks what only a `jax.Array` has, such as `.at` and `devices()`.
  You meet one where a NumPy input passes through JAX without being computed on.
solutions:
  - cause: >-
      A NumPy array reached a function under `jax.custom_jvp` or `jax.custom_vjp`, or came back
      unchanged from a transformation.
    fix: >-
      Convert it before the failing line: `x = jnp.asarray(x)`. That leaves tracers as they are, so it
      is safe at the top of a derivative rule. Converting the data once, where it enters your program,
      covers every such place.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      @jax.custom_jvp
      def clear_first(x):
          return x.at[0].set(0.0)

      clear_first.defjvps(lambda dx, out, x: dx.at[0].set(0.0))
      data = np.ones(2)

      # before
      clear_first(data)

      # after
      assert clear_first(jnp.asarray(data)).tolist() == [0.0, 1.0]
tags: [numpy, autodiff]
backgroundTag: wrong-argument-type
