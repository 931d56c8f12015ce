id: shard-map-psum-of-replicated-value-refused
repo: jax-ml/jax
slug: shard-map-psum-of-replicated-value-refused
writtenBy: model
errorMessage: "Collective psum must be applied to a device-varying replication type, but got {found} for collective acting over axis name {axes}. Please open an issue at https://github.com/google/jax/issues, and as a temporary workaround pass the check_rep=False argument to shard_map"
errorClass: Exception
shared: true
package: jax
since: 0.4.16
fixedIn: 0.4.31
when: [{function: _psum2_check}, {source: [psum, pmean]}]
documentation: >-
  Inside `shard_map`, the replication check refused a `psum` of a value that was already the same on every device,
  such as the result of an earlier `psum`.
workaround: >-
  Pass `check_rep=False` to `shard_map`.
reproduction: |
  import jax
  import numpy as np
  from jax.experimental.shard_map import shard_map
  from jax.sharding import Mesh, PartitionSpec

  def total_of_totals(block):
      total = jax.lax.psum(block.sum(), "devices")
      return jax.lax.psum(total, "devices")

  mesh = Mesh(np.array(jax.devices()[:1]), ("devices",))
  mapped = shard_map(total_of_totals, mesh, PartitionSpec("devices"), PartitionSpec())
  assert mapped(jax.numpy.ones(5)) == 5
references:
  - https://github.com/jax-ml/jax/issues/19175
  - https://github.com/jax-ml/jax/pull/22544
tags: [shard-map]
backgroundTag: known-bug
