id: "c5bdc76f4950"
repo: google-deepmind/dm-haiku
slug: params-or-state-is-not-a-mapping
writtenBy: model
errorMessage: "{name} argument does not appear valid. It should be a mapping but is of type {type(mapping)}. For reference the parameters for apply are `apply(params, rng, ...)`` for `hk.transform` and `apply(params, state, rng, ...)` for `hk.transform_with_state`.\nThe argument was: {mapping}."
errorClass: TypeError
documentation: >-
  `apply` expects the parameters first and, after `hk.transform_with_state`, the state second. Both are
  dicts keyed by module name. The message says which of the two was something else.
solutions:
  - cause: >-
      The first argument of `apply` is not the parameters: they were left out or swapped with the key.
    fix: >-
      Use the order `net.apply(params, key, x)`. If the parameters live in a training state or were
      loaded from a file, pass the dict inside it, such as `train_state.params`.
    sign: >-
      The message is about "params", and the value is no tuple.
    when: {text: params argument does not appear valid, unless: {text: "of type <class 'tuple'>"}}
    example: |
      import haiku as hk
      import jax
      import jax.numpy as jnp

      net = hk.transform(lambda x: hk.Linear(1, w_init=jnp.ones)(x))
      key, x = jax.random.key(0), jnp.ones((2, 3))
      params = net.init(key, x)

      # before
      net.apply(key, params, x)

      # after
      assert net.apply(params, None, x).tolist() == [[3.0], [3.0]]
  - cause: >-
      A tuple that holds the parameters, usually the pair from a stateful `init`, was not unpacked.
    fix: Write `params, state = net.init(key, x)` and hand both to `net.apply(params, state, key, x)`.
    sign: The "params" are a tuple.
    when: {text: "params argument does not appear valid. It should be a mapping but is of type <class 'tuple'>"}
    example: |
      import haiku as hk
      import jax
      import jax.numpy as jnp

      def count(x):
          total = hk.get_state("total", [], init=jnp.zeros) + x.sum()
          hk.set_state("total", total)
          return total

      net = hk.transform_with_state(count)
      key, x = jax.random.key(0), jnp.ones((2, 3))

      # before
      params = net.init(key, x)
      net.apply(params, {}, key, x)

      # after
      params, state = net.init(key, x)
      out, state = net.apply(params, state, key, x)
      assert out == 6.0
  - cause: The second argument of a stateful `apply` is not the state.
    fix: >-
      After `hk.transform_with_state`, call `out, state = net.apply(params, state, key, x)`, with the
      state that `init` or the previous `apply` returned. The output comes first in that pair.
    sign: The message starts with "state".
    when: {text: state argument does not appear valid}
    example: |
      import haiku as hk
      import jax
      import jax.numpy as jnp

      def count(x):
          total = hk.get_state("total", [], init=jnp.zeros) + x.sum()
          hk.set_state("total", total)
          return total

      net = hk.transform_with_state(count)
      key, x = jax.random.key(0), jnp.ones((2, 3))
      params, state = net.init(key, x)

      # before
      net.apply(params, key, x)

      # after
      out, state = net.apply(params, state, key, x)
      assert state["~"]["total"] == 6.0
tags: [transforms, random]
backgroundTag: haiku-transform
