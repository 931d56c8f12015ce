id: "12c454b9cf35"
repo: jax-ml/jax
slug: make-mesh-on-several-slices
writtenBy: model
errorMessage: "`jax.make_mesh` does not support multi-slice topologies. Please use jax.experimental.mesh_utils.create_hybrid_device_mesh"
errorClass: ValueError
needs: several hosts
documentation: >-
  The devices belong to more than one slice, meaning groups with a fast interconnect inside and a
  slower network between them. `jax.make_mesh` cannot tell which of your axes should cross the slow
  links, so it refuses to guess.
triggerScenarios: >-
  A job grows from one TPU slice or one GPU node to several. Whether GPUs are checked depends on the
  release.
solutions:
  - >-
    Arrange the devices with `jax.experimental.mesh_utils.create_hybrid_device_mesh`, giving one
    shape for within a slice and one for across slices, and pass the result to `jax.sharding.Mesh`.
    Put data parallelism across the slices.
  - >-
    To choose the order yourself, reshape `np.array(jax.devices())` and build the `Mesh` from that.
    A poor order makes collectives slow.
references:
  - https://github.com/jax-ml/jax/pull/37863
tags: [sharding, distributed]
backgroundTag: invalid-mesh
