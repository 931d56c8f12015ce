id: "e48200883272"
repo: google/flax
slug: rngs-should-be-a-prng-key
writtenBy: model
errorMessage: "RNGs should be of shape (2,) or PRNGKey in Module {self.__class__.__name__}, but rngs are: {rngs}"
errorClass: InvalidRngError
documentation: >-
  The first argument of `init`, or `rngs=` of `apply`, is neither one PRNG key nor a dict of keys.
  The end of the message shows what arrived in its place.
solutions:
  - cause: >-
      The key is missing, is a plain seed, or comes after the input.
    fix: >-
      Call `model.init(jax.random.key(0), x)`: key first, then the model's inputs. After `jax.random.split`,
      pass one of the keys, not the whole array. For `rngs=` of `apply`, split off a new key for each step:
      a fixed one repeats the same dropout mask.
    sign: >-
      The message ends with what stood in the key's place.
    when: {text: RNGs should be, unless: {text: [RngCount, RngStream, RngState]}}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      model = nn.Dense(1, kernel_init=nn.initializers.ones)
      x = jnp.ones((1, 3))

      # before
      model.init(x, jax.random.key(0))

      # after
      variables = model.init(jax.random.key(0), x)
      assert model.apply(variables, x).tolist() == [[3.0]]
  - cause: >-
      An `nnx.Rngs` object was given to a Linen model.
    fix: >-
      Draw a key from it: `model.init(rngs.params(), x)`.
    sign: >-
      The message shows `Rngs(`.
    when: {text: [RngCount, RngStream, RngState]}
    example: |
      import jax.numpy as jnp
      from flax import linen as nn
      from flax import nnx

      model = nn.Dense(1, kernel_init=nn.initializers.ones)
      x = jnp.ones((1, 3))
      rngs = nnx.Rngs(0)

      # before
      model.init(rngs, x)

      # after
      variables = model.init(rngs.params(), x)
      assert model.apply(variables, x).tolist() == [[3.0]]
references:
  - https://github.com/google/flax/issues/3532
tags: [linen, random]
backgroundTag: missing-random-key
