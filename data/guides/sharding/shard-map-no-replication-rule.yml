id: "4837e6bc35cd"
repo: jax-ml/jax
slug: shard-map-no-replication-rule
writtenBy: model
errorMessage: "No replication rule for {primitive}. As a workaround, pass the `check_rep=False` argument to `shard_map`. To get this fixed, open an issue at https://github.com/jax-ml/jax/issues"
wordings:
  - "No replication rule for {prim}. As a workaround, pass the `check_rep=False` argument to `shard_map`. To get this fixed, open an issue at https://github.com/google/jax/issues"
errorClass: NotImplementedError
runOn: ["0.4.38"]
documentation: >-
  `shard_map` has no replication rule for the named primitive. Older versions needed one for each
  primitive, to work out whether its output is the same on all devices. The computation itself is
  fine, and only that check cannot be done.
triggerScenarios: >-
  A `jax.lax.while_loop` inside the mapped function, often from a solver or a sampler. A Pallas
  kernel or a library's custom primitive.
solutions:
  - >-
    Pass `check_rep=False` to `shard_map`. Nothing then verifies that outputs with a mesh axis
    missing from `out_specs` really agree across devices.
  - fix: >-
      Upgrade JAX. Current releases track this in the types of values and accept
      `jax.lax.while_loop` with the check on.
    install: jax
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np
  from jax.sharding import Mesh, PartitionSpec as P

  from jax.experimental.shard_map import shard_map

  mesh = Mesh(np.array(jax.devices()[:1]), ("data",))

  def halve_until_small(x):
      return jax.lax.while_loop(lambda v: v.max() > 1, lambda v: v / 2, x)

  # before
  jax.jit(shard_map(halve_until_small, mesh, P("data"), P("data")))(jnp.array([2.0, 8.0]))

  # after
  mapped = shard_map(halve_until_small, mesh, P("data"), P("data"), check_rep=False)
  assert jax.jit(mapped)(jnp.array([2.0, 8.0])).tolist() == [0.25, 1.0]
tags: [shard-map]
backgroundTag: missing-transformation-rule
