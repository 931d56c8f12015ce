id: "7bf3dfcfe23d"
repo: jax-ml/jax
slug: squeeze-axis-size-not-one
writtenBy: model
errorMessage: "cannot select an axis to squeeze out which has size not equal to one, got shape={shape} and dimensions={dimensions}"
errorClass: ValueError
documentation: >-
  `squeeze` can only remove an axis that holds a single entry. `dimensions` lists the axes you asked
  to remove; look them up in `shape`. PyTorch leaves a longer axis alone, whereas JAX refuses.
triggerScenarios: >-
  An argument of `jax.pmap` whose first axis is a multiple of the number of devices. Code that
  assumed a batch of one or a single output, now given several. Squeezing the same array twice. The
  wrong axis number.
solutions:
  - cause: >-
      The axis is longer than 1: it was already squeezed, or the model has several outputs.
    fix: >-
      If the axis is only sometimes there, test `x.shape[axis] == 1` first; that is allowed under
      `jax.jit`. If a model should give one value per example, set its last layer's width to 1. Use
      `x[..., 0]` only if you mean to discard the other entries.
    sign: The failing line calls `squeeze`.
    example: |
      import jax.numpy as jnp

      labels = jnp.array([2, 0, 1])  # some loaders give (3, 1)

      # before
      labels = labels.squeeze(-1)

      # after
      def flat(labels):
          return labels.squeeze(-1) if labels.ndim > 1 and labels.shape[-1] == 1 else labels

      assert flat(labels).tolist() == flat(labels[:, None]).tolist() == [2, 0, 1]
  - cause: An argument of `jax.pmap` does not have one entry per device on its first axis.
    fix: >-
      Split a batch with `x.reshape(jax.local_device_count(), -1, *x.shape[1:])`. For parameters
      that every device shares, pass `None` in `in_axes`, as in `in_axes=(None, 0)`.
    sign: You call no `squeeze`, and the traceback goes through `pmap.py`.
    when:
      frames: jax/_src/pmap.py
      text: dimensions=(0,)
      unless: {source: [.squeeze(), .squeeze(0), jnp.squeeze(, .squeeze(axis=0)]}
    only: {paste: pmap}
    example: |
      import jax
      import jax.numpy as jnp

      jax.config.update("jax_num_cpu_devices", 2)
      batch = jnp.arange(8.0).reshape(4, 2)

      # before
      sums = jax.pmap(lambda x: x.sum())(batch)

      # after
      shards = batch.reshape(jax.local_device_count(), -1, *batch.shape[1:])
      assert jax.pmap(lambda x: x.sum())(shards).tolist() == [6.0, 22.0]
tags: [numpy]
backgroundTag: shape-mismatch
