id: logical-axes-reject-repeated-unconstrained
repo: google/flax
slug: logical-axes-reject-repeated-unconstrained
writtenBy: model
errorMessage: "Unsupported: Dimensions (UNCONSTRAINED,) occur more than once in array names."
errorClass: ValueError
package: flax
since: 0.6.4
fixedIn: 0.11.2
when: {frames: flax/linen/spmd.py, function: _logical_to_mesh_axes}
documentation: >-
  `nn.logical_to_mesh_axes` and `nn.with_logical_constraint` refused a spec with `PartitionSpec.UNCONSTRAINED` on more
  than one axis. They took it for a logical name that was used twice.
workaround: >-
  Write the mesh's own axis names in a `PartitionSpec`, and call `jax.lax.with_sharding_constraint`.
reproduction: |
  import flax.linen as nn
  from jax.sharding import PartitionSpec as P

  spec = nn.logical_to_mesh_axes(("batch", P.UNCONSTRAINED, P.UNCONSTRAINED), [("batch", "data")])
  assert (spec[0], len(spec)) == ("data", 3)
references:
  - https://github.com/google/flax/commit/65d54a9581e406bb4c201237bd578df645c7c2bc
tags: [linen, sharding]
backgroundTag: known-bug
