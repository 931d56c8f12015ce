id: cumsum-wrong-along-sharded-axis
repo: jax-ml/jax
slug: cumsum-wrong-along-sharded-axis
writtenBy: model
title: jnp.cumsum gives wrong sums along an axis that is sharded across devices
package: jax
since: 0.4.28
fixedIn: 0.4.29
documentation: >-
  XLA partitioned some concatenations wrongly, which spoiled cumulative reductions along a sharded axis. It affects
  GPUs and CPUs, while the same program was reported to be right on TPUs.
workaround: >-
  Keep the summed axis whole on each device, and shard only the other axes.
reproduction: |
  import os

  os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=8"
  import jax
  import numpy as np
  from jax.sharding import Mesh, NamedSharding, PartitionSpec

  mesh = Mesh(np.array(jax.devices()).reshape(4, 2), ("rows", "columns"))
  tiled, whole = (NamedSharding(mesh, PartitionSpec(*axes)) for axes in (mesh.axis_names, ()))
  running = jax.jit(lambda x: jax.lax.with_sharding_constraint(x, tiled).cumsum(1), out_shardings=whole)
  counts = np.full((8, 64), 2, "int32")
  totals = np.asarray(running(jax.device_put(counts, whole)))
  assert (totals == counts.cumsum(1)).all(), f"the first row starts {totals[0, :6]} and ends {totals[0, -1]}"
references:
  - https://github.com/jax-ml/jax/issues/21403
tags: [sharding, xla]
backgroundTag: known-bug
