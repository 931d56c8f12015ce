id: primitive-bound-without-a-parameter
repo: jax-ml/jax
slug: primitive-bound-without-a-parameter
writtenBy: model
errorMessage: "_{primitive}_staging_rule() missing 1 required {kind} argument: 'sharding'"
wordings:
  - "_{primitive}_shape_rule() missing 1 required {kind} argument: 'sharding'"
  - "_{primitive}_shape_rule() missing 1 required {kind} argument: 'out_sharding'"
  - "_{primitive}_lowering() missing 1 required {kind} argument: 'accuracy'"
errorClass: TypeError
documentation: >-
  One of JAX's own primitives was bound without a parameter that this release requires. The parameters
  are internal, and new ones such as `sharding` and `accuracy` are added without notice.
solutions:
  - cause: >-
      A library, or an interpreter of your own, calls `bind` with the parameters of an older JAX.
    fix: >-
      Upgrade the library that calls `bind`, or go back to the JAX that it was written for. In your own
      code, call the public function, such as `jax.lax.broadcast_in_dim`, which fills in the parameters.
      An interpreter should pass on all of `eqn.params`.
    example: |
      import jax
      import jax.numpy as jnp

      row = jnp.array([1, 2])

      # before
      jax.jit(lambda x: jax.lax.broadcast_in_dim_p.bind(x, shape=(2, 2), broadcast_dimensions=(1,)))(row)

      # after
      rows = jax.jit(lambda x: jax.lax.broadcast_in_dim(x, (2, 2), (1,)))(row)
      assert rows.tolist() == [[1, 2], [1, 2]]
references:
  - https://github.com/google-deepmind/ferminet/issues/96
tags: [lax, tracing]
backgroundTag: version-mismatch
