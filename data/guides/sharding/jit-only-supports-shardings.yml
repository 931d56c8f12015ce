id: "4699dd2a22f1"
repo: jax-ml/jax
slug: jit-only-supports-shardings
writtenBy: model
errorMessage: "jax.jit only supports `Sharding`s being passed to {name}. Looks like you are passing either `PartitionSpec` or `None` which is not allowed in jax.jit."
errorClass: RuntimeError
runOn: ["0.6.2"]
documentation: >-
  In the releases that raise this, `jax.jit` needs `in_shardings` and `out_shardings` that carry
  their own devices. A `PartitionSpec` only names axes, and `jax.jit`, unlike `pjit`, does not look
  them up in a surrounding `with mesh:` block.
triggerScenarios: >-
  `pjit` was replaced by `jax.jit` and the specs were left as they were. A tree of specs from a
  model's partitioning rules is passed directly.
solutions:
  - cause: >-
      `jax.jit` was given a bare `PartitionSpec` or `None` as a sharding.
    fix: >-
      Wrap each spec as `NamedSharding(mesh, spec)`, with `jax.tree.map` for a tree of them. Or
      place the inputs with `jax.device_put` and leave `in_shardings` out.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = Mesh(jax.devices(), ("data",))
  x = jnp.arange(8.0)

  # before
  with mesh:
      jax.jit(jnp.square, in_shardings=P("data"))(x)

  # after
  y = jax.jit(jnp.square, in_shardings=NamedSharding(mesh, P("data")))(x)
  assert y.sharding.shard_shape(y.shape) == (2,)
tags: [sharding, jit]
backgroundTag: sharding-mismatch
