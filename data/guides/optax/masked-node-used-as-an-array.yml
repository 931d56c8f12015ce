id: masked-node-used-as-an-array
repo: google-deepmind/optax
slug: masked-node-used-as-an-array
writtenBy: model
errorMessage: "'MaskedNode' object has no attribute '{name}'"
errorClass: AttributeError
documentation: >-
  Under `optax.masked` or `optax.partition`, each inner optimizer keeps state only for its own
  parameters. An empty `MaskedNode` stands in the place of every other one.
solutions:
  - cause: >-
      Code walks the optimizer's state by key, and reaches a parameter that was masked out.
    fix: >-
      Go through the state with `jax.tree.map` or `jax.tree.leaves`, which skip those places. In a loop
      of your own, skip values that are instances of `optax.MaskedNode`.
    only: {unless: {paste: torchopt}}
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      tx = optax.masked(optax.adam(0.1), {"w": True, "b": False})
      moments = tx.init({"w": jnp.ones(3), "b": jnp.ones(1)}).inner_state[0].mu

      # before
      sum(m.size for m in moments.values())

      # after
      assert sum(m.size for m in jax.tree.leaves(moments)) == 3
tags: [pytrees]
backgroundTag: optimizer-contract
