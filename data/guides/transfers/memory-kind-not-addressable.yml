id: "3fc03de7f492"
repo: jax-ml/jax
slug: memory-kind-not-addressable
writtenBy: model
errorMessage: "Could not find memory addressable by device {device}. Device {name} can address the following memory kinds: {kinds}. Got memory kind: {kind}"
errorClass: ValueError
documentation: >-
  A sharding's `memory_kind` must be one that its devices offer. The message lists those and ends
  with the one requested. The list depends on the backend and the release; the CPU backend of older
  releases has only `unpinned_host`.
triggerScenarios: >-
  Offloading code written for a GPU or TPU is run on the CPU or a plugin backend, or the name is not
  one of JAX's.
solutions:
  - >-
    Use one of the listed kinds. `device.addressable_memories()` gives them at run time.
  - >-
    Leave `memory_kind` out to get the device's default memory, with no offloading.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

  mesh = Mesh(jax.devices(), ("data",))

  # before
  host = NamedSharding(mesh, P(), memory_kind="host")

  # after
  host = NamedSharding(mesh, P(), memory_kind="pinned_host")
  assert jax.device_put(jnp.ones(2), host).sharding.memory_kind == "pinned_host"
tags: [transfers, sharding]
backgroundTag: device-placement
