id: "0d1c86c809a5"
repo: google/flax
slug: init-needs-keys-as-first-argument
writtenBy: model
errorMessage: "First argument passed to an init function should be a ``jax.PRNGKey`` or a dictionary mapping strings to ``jax.PRNGKey``."
errorClass: ValueError
documentation: >-
  `init` got a dict as its first argument, and at least one value in it is not a single PRNG key.
solutions:
  - cause: >-
      The dict holds seeds or arrays of keys, or is a batch that was passed before the key.
    fix: >-
      Make each value one key, as in `model.init({"params": jax.random.key(0), "dropout":
      jax.random.key(1)}, x)`.
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      model = nn.Dense(1, kernel_init=nn.initializers.ones)
      x = jnp.ones((1, 3))

      # before
      model.init({"params": 0}, x)

      # after
      variables = model.init({"params": jax.random.key(0)}, x)
      assert model.apply(variables, x).tolist() == [[3.0]]
tags: [linen, random]
backgroundTag: missing-random-key
