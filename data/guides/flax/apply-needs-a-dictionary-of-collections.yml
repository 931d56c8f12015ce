id: "d2160510e5a9"
repo: google/flax
slug: apply-needs-a-dictionary-of-collections
writtenBy: model
errorMessage: "The first argument passed to an apply function should be a dictionary of collections. Each collection should be a dictionary with string keys."
documentation: >-
  `apply` accepts a dict whose values are themselves dicts with string keys. It got something else at one of
  those two levels.
solutions:
  - cause: >-
      `apply` got the bare parameters, or a tuple that contains the variables.
    fix: >-
      Call `model.apply({"params": params}, x)`, with the variables first. Unpack pairs, such as the result
      of `init_with_output`.
    sign: >-
      The failing line passes something other than `{"params": ...}` to `apply`.
    when: {source: ['.apply(', 'apply_fn('], unless: [{variables: 'params: str'}, {source: ['{"params"',
      "{'params'"]}]}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      model = nn.Dense(1, kernel_init=nn.initializers.ones)
      x = jnp.ones((1, 3))
      params = model.init(jax.random.key(0), x)["params"]

      # before
      model.apply(params, x)

      # after
      assert model.apply({"params": params}, x).tolist() == [[3.0]]
  - cause: >-
      Code for Flax 0.7.0 or earlier has `state, params = variables.pop("params")`, which now unpacks two
      key names.
    fix: >-
      Write `state, params = flax.core.pop(variables, "params")`.
    sign: >-
      `params` is a string.
    when: {variables: 'params: str'}
    example: |
      import flax
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      model = nn.Dense(1, kernel_init=nn.initializers.ones)
      x = jnp.ones((1, 3))
      variables = model.init(jax.random.key(0), x)

      # before
      state, params = variables.pop("params")
      model.apply({"params": params}, x)

      # after
      state, params = flax.core.pop(variables, "params")
      assert model.apply({"params": params, **state}, x).tolist() == [[3.0]]
tags: [linen]
backgroundTag: linen-variables
