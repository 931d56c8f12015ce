id: "fa62f0ebf47f"
repo: jax-ml/jax
slug: too-few-leaves
writtenBy: model
errorMessage: "Too few leaves for PyTreeDef; expected {expected}, got {actual}"
errorClass: ValueError
documentation: >-
  `jax.tree.unflatten` got fewer leaves than the treedef (`PyTreeDef`) needs. The message gives the
  number expected and the number supplied.
triggerScenarios: >-
  The leaves were filtered after flattening. Some became `None` and vanished when flattened again.
  The definition belongs to a larger model than the saved leaves. An iterator was partly consumed.
solutions:
  - cause: The list given to `unflatten` has fewer entries than the tree has leaves.
    fix: >-
      Keep one value for every leaf: pass through those that you do not change instead of dropping
      them. Where `None` marks an absent value, flatten with `is_leaf=lambda x: x is None`. For a list
      that you loaded, build the treedef from the configuration that saved it.
    only: {unless: {paste: _RepError}}
  - cause: >-
      An output of a differentiated `jax.shard_map` varies across devices, but `out_specs` declares it
      replicated.
    fix: >-
      Combine the output over the mesh axis with `jax.lax.pmean` or `jax.lax.psum`, or name that axis
      in `out_specs`. JAX fails while reporting this, so call the function without `jax.grad` to see
      the real message. Do not set `check_vma=False`: you would get the value of one device.
    sign: A `_RepError` from `shard_map.py` appears above this error.
    when: {paste: _RepError}
    only: {paste: [_RepError, shard_map]}
    runOn: [0.12.1]
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import Mesh, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 2)
      mesh = Mesh(jax.devices(), ("data",))

      def step(loss):
          sharded = jax.shard_map(loss, mesh=mesh, in_specs=P("data"), out_specs=P())
          return jax.jit(jax.value_and_grad(sharded))(jnp.arange(4.0))

      # before
      step(lambda x: jnp.mean(x**2))

      # after
      loss, grads = step(lambda x: jax.lax.pmean(jnp.mean(x**2), "data"))
      assert loss == 3.5 and grads.tolist() == [0.0, 0.5, 1.0, 1.5]
exampleFix: |
  import jax
  import jax.numpy as jnp

  params = {"bias": jnp.ones(2), "kernel": jnp.ones((2, 2))}
  leaves, treedef = jax.tree.flatten(params)

  # before
  decayed = jax.tree.unflatten(treedef, [0.5 * p for p in leaves if p.ndim > 1])

  # after
  decayed = jax.tree.unflatten(treedef, [0.5 * p if p.ndim > 1 else p for p in leaves])
  assert decayed["kernel"][0, 0] == 0.5 and decayed["bias"][0] == 1.0
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
