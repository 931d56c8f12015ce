id: logical-rules-apply-unconstrained-only-once
repo: google/flax
slug: logical-rules-apply-unconstrained-only-once
writtenBy: model
title: nn.logical_to_mesh_axes replicates all but the first of the axes that the rules leave UNCONSTRAINED
package: flax
since: 0.6.4
fixedIn: 0.12.3
documentation: >-
  When the logical axis rules map several of an array's axes to `PartitionSpec.UNCONSTRAINED`, only the first got it.
  Flax counted it as a mesh axis already in use, so the others became `None` and were replicated.
workaround: >-
  Write the `PartitionSpec` with the mesh's own axis names, and call `jax.lax.with_sharding_constraint`.
reproduction: |
  import flax.linen as nn
  from jax.sharding import PartitionSpec as P

  rules = [("height", P.UNCONSTRAINED), ("width", P.UNCONSTRAINED)]
  spec = nn.logical_to_mesh_axes(("height", "width"), rules)
  assert spec[1] is P.UNCONSTRAINED, f"got {spec}"
references:
  - https://github.com/google/flax/commit/25610a4414845b0db8b5eb2cdfdad3162a3f379a
tags: [linen, sharding]
backgroundTag: known-bug
