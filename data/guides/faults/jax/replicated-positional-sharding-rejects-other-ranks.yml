id: replicated-positional-sharding-rejects-other-ranks
repo: jax-ml/jax
slug: replicated-positional-sharding-rejects-other-ranks
writtenBy: model
errorMessage: "One of {what} is incompatible with its sharding annotation PositionalSharding({devices}, shape=(1,)): Sharding {sharding} is only valid for values of rank 1, but was applied to a value of rank {rank}"
errorClass: ValueError
package: jax
since: 0.4.29
fixedIn: 0.4.31
when: {text: "shape=(1,)"}
documentation: >-
  A new check compared the rank of a `PositionalSharding` with the array's even when the sharding was fully
  replicated. `jax.device_put(state, sharding.replicate())` then failed for every leaf that is not a vector.
workaround: >-
  Replicate with `NamedSharding(mesh, PartitionSpec())`, which fits arrays of any rank.
reproduction: |
  import jax
  import jax.numpy as jnp

  everywhere = jax.sharding.PositionalSharding(jax.devices()).replicate()
  assert jax.device_put(jnp.eye(2), everywhere).tolist() == [[1, 0], [0, 1]]
references:
  - https://github.com/netket/netket/issues/1840
  - https://github.com/rail-berkeley/serl/pull/64
tags: [sharding]
backgroundTag: known-bug
