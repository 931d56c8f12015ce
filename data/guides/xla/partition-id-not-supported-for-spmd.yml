id: partition-id-not-supported-for-spmd
repo: jax-ml/jax
slug: partition-id-not-supported-for-spmd
writtenBy: model
errorMessage: "PartitionId instruction is not supported for SPMD partitioning since the meaning is ambiguous -- whether the instruction is replicated or the data is replicated, and if the latter which data is replicated."
errorClass: JaxRuntimeError
needs: an affected jaxlib
documentation: >-
  XLA met `lax.axis_index` in a part of the program that it partitions automatically. It becomes a
  `PartitionId` instruction, which asks which device is running and has a meaning only in code
  partitioned by hand.
triggerScenarios: >-
  In a report from 2023, the index was computed in a `shard_map` and captured by only one branch of
  a `lax.cond`.
solutions:
  - fix: >-
      Upgrade JAX, or call `axis_index` inside the branch that uses it, which fixed the reported
      case.
    install: jax
  - >-
    Do without `axis_index`: pass `jnp.arange(n)` into the `shard_map`, sharded over that mesh axis,
    so that each device receives its own number.
references:
  - https://github.com/jax-ml/jax/issues/15780
tags: [sharding, xla]
backgroundTag: internal-invariant
