id: "72bd4d72c84b"
repo: jax-ml/jax
slug: sharded-dimension-must-equal-devices
writtenBy: model
errorMessage: "The sharded dimension must be equal to the number of devices passed to PmapSharding. Got sharded dimension {sharded_dim} with value {size} in shape {global_shape} and the number of devices={count}"
errorClass: ValueError
needs: an old release
symptoms:
  - resuming a pmap training run from a checkpoint fails
documentation: >-
  Arrays from `jax.pmap` or `flax.jax_utils.replicate` have a `PmapSharding`, which needs a leading axis with
  one entry per device. That sharding was applied to an array with another shape. A restore does this when it
  takes the sharding from the target and the shape from the checkpoint.
solutions:
  - cause: >-
      A checkpoint that was saved without the device axis is restored into a replicated state.
    fix: >-
      Restore into the unreplicated state, and call `flax.jax_utils.replicate` on the result. If the state
      exists only in replicated form, `flax.jax_utils.unreplicate` gives the target.
    sign: >-
      The shape in the message is that of one weight, with no device axis in front.
  - cause: >-
      The checkpoint has a device axis, from a machine with another number of devices.
    fix: >-
      Read it as NumPy arrays, keep the first copy of each with `jax.tree.map(lambda x: x[0], state)`, and
      replicate that. This suits only state that was the same on every device.
    sign: >-
      The first number of the shape is the device count of the earlier run.
references:
  - https://github.com/mlcommons/algorithmic-efficiency/issues/816
tags: [sharding]
backgroundTag: sharding-mismatch
