id: "7e03a77c3c4e"
repo: jax-ml/jax
slug: structure-error-different-lengths
writtenBy: model
errorMessage: "pytree structure error: different lengths of {type} at key path\n    {name}{key_path}\nAt that key path, the prefix pytree {name} has a subtree of type {type} of length {prefix_length}, but the full pytree has a subtree of the same type but of length {full_length}."
errorClass: ValueError
documentation: >-
  A tuple or list has a different number of items in two trees that must correspond. The name on the
  second line tells you which: `in_specs` and `in_shardings` are matched with the positional
  arguments of the call, `out_specs` and `out_shardings` with the results, and `tree_map tree` with
  the other mapped trees. The first length is that of the named tree.
triggerScenarios: >-
  The function gained or lost an argument or a result and its specification did not. An argument was
  left to its default, bound with `functools.partial` or made static, but still has an entry. The
  specifications for the axes of one array were written as a tuple, outside a `PartitionSpec`.
solutions:
  - >-
    Write exactly one entry for each positional argument passed, or for each value returned. Static
    arguments of `jax.jit` get no entry.
  - >-
    If all the items should be treated alike, replace the tuple by a single specification, which
    then applies to each.
  - >-
    In `jax.tree.map`, print `jax.tree.structure` of each tree and correct the sequence at the path
    shown.
exampleFix: |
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
references:
  - https://github.com/jax-ml/jax/issues/15728
tags: [pytrees, sharding]
backgroundTag: pytree-structure-mismatch
