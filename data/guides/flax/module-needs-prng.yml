id: "036ba3520619"
repo: google/flax
slug: module-needs-prng
writtenBy: model
errorMessage: "{self.name} needs PRNG for \"{name}\""
errorClass: InvalidRngError
common: 26
symptoms:
  - Linen dropout fails in apply without a random key
  - forgot to pass rngs when training a Flax model
  - make_rng fails for my own stream
  - Flax model works in eval but asks for a key in training
documentation: >-
  A Linen layer asked for a PRNG key from a named RNG stream, and no key was supplied for that
  stream. `init` and `apply` each take their own keys; nothing is remembered from `init`. In recent
  releases a missing stream falls back on `"params"`, which is why `init` can succeed and the first
  training step fail.
solutions:
  - cause: >-
      Dropout is switched on, and the call has no dropout key.
    fix: >-
      To train, call `model.apply(variables, x, rngs={"dropout": key})` with a new key for each step. To
      evaluate, pass `deterministic=True` to the dropout layers. If you do pass the key, add `"dropout":
      True` to `split_rngs` of any `nn.scan` or `nn.vmap` around the layer.
    sign: >-
      The missing stream is "dropout".
    when: {text: 'for "dropout"'}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      model = nn.Dropout(0.5, deterministic=False)
      x = jnp.ones(16)

      # before
      model.apply({}, x)

      # after
      y = model.apply({}, x, rngs={"dropout": jax.random.key(0)})
      assert set(y.tolist()) == {0.0, 2.0}
  - cause: >-
      A parameter is being created, and no `"params"` key reaches its layer.
    fix: >-
      Give `init` a `"params"` entry, and list `"params"` in `split_rngs` of each `nn.vmap` or `nn.scan`:
      `False` for shared weights, `True` for separate ones. If this happens in `apply(..., mutable=True)`,
      the parameter is missing from the variables: pass `{"params": params}`.
    sign: >-
      The missing stream is "params".
    when: {text: 'for "params"'}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      x = jnp.ones((2, 3))

      # before
      Heads = nn.vmap(nn.Dense, variable_axes={"params": 0})
      Heads(1).init(jax.random.key(0), x)

      # after
      Heads = nn.vmap(nn.Dense, variable_axes={"params": 0}, split_rngs={"params": True})
      y, _ = Heads(1, kernel_init=nn.initializers.ones).init_with_output(jax.random.key(0), x)
      assert y.tolist() == [[3.0], [3.0]]
  - cause: >-
      The model calls `self.make_rng` with a stream name of its own.
    fix: >-
      Pass a key under exactly that name to both `init` and `apply`, as in `rngs={"noise": key}`. Use a new
      key for each step, or the same numbers come every time.
    sign: >-
      The stream is neither "params" nor "dropout".
    when: {text: needs PRNG, unless: {text: ['for "params"', 'for "dropout"']}}
    example: |
      import jax
      from flax import linen as nn

      class Net(nn.Module):
          @nn.compact
          def __call__(self):
              return jax.random.bernoulli(self.make_rng("noise"), 1.0)

      # before
      Net().apply({})

      # after
      assert Net().apply({}, rngs={"noise": jax.random.key(0)}).item() is True
references:
  - https://github.com/mlcommons/algorithmic-efficiency/issues/664
tags: [linen, random]
backgroundTag: missing-random-key
