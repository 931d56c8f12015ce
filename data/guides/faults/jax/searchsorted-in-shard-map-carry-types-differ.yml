id: searchsorted-in-shard-map-carry-types-differ
repo: jax-ml/jax
slug: searchsorted-in-shard-map-carry-types-differ
writtenBy: model
errorMessage: "scan body function carry input and carry output must have equal types, but they differ:"
errorClass: TypeError
shared: true
package: jax
since: 0.6.1
fixedIn: 0.7.0
when: {frames: jax/_src/numpy/lax_numpy.py, function: _searchsorted_via_scan}
documentation: >-
  Inside `jax.shard_map`, `jnp.searchsorted` failed on a sorted array that differs between devices, since its own loop
  started from values that do not. `jax.random.choice` with `p` calls it.
workaround: >-
  Pass `check_vma=False` to `jax.shard_map`.
reproduction: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import Mesh, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 2)

  def place(edges):
      return jnp.searchsorted(edges, edges[:1] + 1.5)

  mesh = Mesh(jax.devices(), ("d",))
  places = jax.jit(jax.shard_map(place, mesh=mesh, in_specs=P("d"), out_specs=P("d")))(jnp.arange(6.0))
  assert places.tolist() == [2, 2]
references:
  - https://github.com/jax-ml/jax/issues/29881
tags: [shard-map, numpy]
backgroundTag: known-bug
