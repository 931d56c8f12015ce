id: optimizer-state-has-no-attribute-mu
repo: google-deepmind/optax
slug: optimizer-state-has-no-attribute-mu
writtenBy: model
errorMessage: "'{type}' object has no attribute 'mu'"
wordings:
  - "'{type}' object has no attribute 'nu'"
  - "'dict' object has no attribute 'trace'"
  - "'dict' object has no attribute 'count'"
errorClass: AttributeError
shared: true
documentation: >-
  Adam keeps its running averages in a named tuple with the fields `count`, `mu` and `nu`; SGD's momentum
  is in one with `trace`. Something else stands in that tuple's place, and its type tells how it got there.
solutions:
  - cause: >-
      The optimizer's state was restored without a template, which turns named tuples into dicts.
    fix: >-
      Restore into a fresh state: `checkpointer.restore(path, tx.init(params))` with `ocp.StandardCheckpointer`,
      `item=` with `ocp.PyTreeCheckpointer`, or `target=` with Flax's `restore_checkpoint`.
    sign: The type is `dict`.
    when: {text: '''dict'' object'}
    example: |
      from pathlib import Path

      import jax.numpy as jnp
      import optax
      import orbax.checkpoint as ocp

      params = {"w": jnp.array([1.0, 2.0])}
      grads = {"w": jnp.array([0.5, -0.5])}
      tx = optax.adam(0.1)
      path = Path("opt_state").resolve()
      with ocp.StandardCheckpointer() as saver:
          saver.save(path, tx.init(params))

      # before
      opt_state = ocp.PyTreeCheckpointer().restore(path)
      tx.update(grads, opt_state)

      # after
      opt_state = ocp.StandardCheckpointer().restore(path, tx.init(params))
      updates, opt_state = tx.update(grads, opt_state)
      assert jnp.allclose(updates["w"], jnp.array([-0.1, 0.1]), atol=1e-5)
  - cause: >-
      A dict is passed as the state: the arguments of `update` are swapped, or the state was loaded
      as a raw dict.
    fix: >-
      Write `tx.update(grads, opt_state, params)`, in that order. If the state came from `msgpack_restore`,
      rebuild it with `flax.serialization.from_state_dict(tx.init(params), raw)`.
    sign: 'The type is `str`: Optax looped over the dict''s keys.'
    when: {text: '''str'' object'}
    example: |
      import jax.numpy as jnp
      import optax

      params = {"w": jnp.ones(2), "b": jnp.ones(1)}
      grads = {"w": jnp.array([0.5, -0.5]), "b": jnp.ones(1)}
      tx = optax.adam(0.1)
      opt_state = tx.init(params)

      # before
      updates, opt_state = tx.update(grads, params, opt_state)

      # after
      updates, opt_state = tx.update(grads, opt_state, params)
      assert jnp.allclose(updates["w"], jnp.array([-0.1, 0.1]), atol=1e-5)
  - cause: The state was made by another optimizer.
    fix: >-
      Call `init` on the same object whose `update` you call, after any wrapping in `optax.chain`.
    sign: The type is another state, such as `EmptyState` or `TraceState`.
    when: {text: [EmptyState, TraceState]}
    example: |
      import jax.numpy as jnp
      import optax

      params = {"w": jnp.array([1.0, 2.0])}
      grads = {"w": jnp.array([0.5, -0.5])}
      opt_state = optax.sgd(0.1).init(params)
      tx = optax.adam(0.1)

      # before
      tx.update(grads, opt_state)

      # after
      updates, opt_state = tx.update(grads, tx.init(params))
      assert jnp.allclose(updates["w"], jnp.array([-0.1, 0.1]), atol=1e-5)
  - cause: >-
      Your code reads `mu` from the whole state, which is a tuple with one entry for each link of the chain.
    fix: Use `optax.tree_utils.tree_get(opt_state, "mu")`, which searches at any depth.
    sign: The type is `tuple`, and the last frame is yours.
    when: {text: '''tuple'' object', unless: {frames: optax}}
tags: [optimizers]
backgroundTag: optimizer-contract
