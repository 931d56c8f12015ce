id: "7e03a77c3c4e"
repo: jax-ml/jax
slug: structure-error-different-lengths
writtenBy: model
errorMessage: "pytree structure error: different lengths of {type} at key path\n    {name}{key_path}\nAt that key path, the prefix pytree {name} has a subtree of type {type} of length {prefix_length}, but the full pytree has a subtree of the same type but of length {full_length}."
errorClass: ValueError
documentation: >-
  A tuple or list has a different number of items in two pytrees whose structures must match. The
  name on the second line tells you which: `in_specs` and `in_shardings` are matched with the
  positional arguments of the call, `out_specs` and `out_shardings` with the results, and `tree_map
  tree` with the other mapped trees. The first length is that of the named tree.
triggerScenarios: >-
  The function gained or lost an argument or a result and its specification did not. An argument was
  left to its default but still has an entry. A tuple of parameters meets the pair `(loss, grads)`.
  Two models have different numbers of layers.
solutions:
  - cause: A specification does not have one entry for each argument or result.
    fix: >-
      Write exactly one entry for each positional argument passed, or for each value returned. If
      all are treated alike, replace the tuple by a single specification.
    sign: The second line names `in_specs`, `out_specs` or shardings.
    when: {text: [in_specs, out_specs, in_shardings, out_shardings]}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import Mesh, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 2)
      mesh = Mesh(jax.devices(), ("data",))
      x = jnp.arange(4.0)

      def scale(x, factor=2.0):
          return x * factor

      # before
      y = jax.shard_map(scale, mesh=mesh, in_specs=(P("data"), P()), out_specs=P("data"))(x)

      # after
      y = jax.shard_map(scale, mesh=mesh, in_specs=(P("data"),), out_specs=P("data"))(x)
      assert y.tolist() == [0.0, 2.0, 4.0, 6.0]
  - cause: >-
      Two mapped pytrees have sequences of different lengths, or one is still a pair such as
      `(loss, grads)`.
    fix: >-
      If one length is 2 and the path is just `tree_map tree`, unpack the result of
      `jax.value_and_grad` or `tx.update` first. Otherwise print `jax.tree.structure` of each tree,
      and build both for the same number of layers.
    sign: The second line starts with `tree_map tree`.
    when: {text: tree_map}
    example: |
      import jax

      params = (1.0, 2.0, 3.0)
      loss_and_grad = jax.value_and_grad(sum)

      # before
      jax.tree.map(lambda p, g: p - g, params, loss_and_grad(params))

      # after
      loss, grads = loss_and_grad(params)
      assert jax.tree.map(lambda p, g: p - g, params, grads) == (0.0, 1.0, 2.0)
references:
  - https://github.com/jax-ml/jax/issues/15728
tags: [pytrees, sharding]
backgroundTag: pytree-structure-mismatch
