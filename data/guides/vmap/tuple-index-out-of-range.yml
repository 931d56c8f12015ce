id: tuple-index-out-of-range
repo: jax-ml/jax
slug: tuple-index-out-of-range
writtenBy: model
errorMessage: tuple index out of range
errorClass: IndexError
shared: true
documentation: >-
  This is Python's own error for a position that a tuple does not have. In array code that tuple is
  often a shape: something asked for the length of an axis that the array lacks. `jax.pmap` does so
  itself, to count the devices that it needs.
triggerScenarios: >-
  `x.shape[1]` on a single example. A scalar array or one typed PRNG key as the first mapped value
  of `jax.pmap`.
solutions:
  - cause: The failing line reads an axis that the array does not have.
    fix: >-
      Print `x.shape` just before it. Inside `jax.vmap` or `jax.pmap` the mapped axis is gone, so
      every other axis has moved down by one; count from the end, as in `x.shape[-1]`. If the tuple
      is not a shape, compare the index with its length.
    sign: The failing line indexes a shape.
    when:
      source: shape[
      whose: reader
      unless: {function: [argmax, _argmax, _mapped_axis_size]}
    example: |
      import jax
      import jax.numpy as jnp

      batch = jnp.array([[1.0, 3.0], [2.0, 6.0]])

      # before
      jax.vmap(lambda x: x.sum() / x.shape[1])(batch)

      # after
      assert jax.vmap(lambda x: x.sum() / x.shape[-1])(batch).tolist() == [2.0, 4.0]
  - cause: >-
      `jax.pmap` was given a scalar to map, such as the step counter of an unreplicated state.
    fix: >-
      Replicate the state with `flax.jax_utils.replicate(state)`, also after restoring a checkpoint,
      or give it `None` in `in_axes`. For a PRNG key, pass `jax.random.split(key,
      jax.local_device_count())`.
    sign: The traceback ends in `_mapped_axis_size`, in `jax/_src/pmap.py`.
    when: {frames: jax/_src/pmap.py, function: _mapped_axis_size}
    only: {frames: jax/_src/pmap.py}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import jax_utils

      jax.config.update("jax_num_cpu_devices", 2)
      state = {"step": jnp.array(0), "w": jnp.array(3.0)}
      shards = jnp.array([[1.0, 2.0], [3.0, 4.0]])
      predict = jax.pmap(lambda state, x: state["w"] * x)

      # before
      predict(state, shards)

      # after
      assert predict(jax_utils.replicate(state), shards).tolist() == [[3.0, 6.0], [9.0, 12.0]]
  - cause: >-
      `argmax(axis=1)` was applied to an array with one axis, such as labels that are not one-hot.
    fix: >-
      If the labels are already class numbers, use them as they are; `axis=-1` would run, but return
      one position in the batch. For the scores of a single example, `axis=-1` is right.
    sign: The failing line calls `argmax`.
    when: {function: [argmax, _argmax]}
    only: {paste: [argmax, argmin]}
    example: |
      import jax.numpy as jnp

      logits = jnp.array([[2.0, 1.0], [3.0, 0.0]])
      labels = jnp.array([0, 1])

      # before
      correct = jnp.argmax(logits, axis=1) == jnp.argmax(labels, axis=1)

      # after
      correct = jnp.argmax(logits, axis=1) == labels
      assert correct.tolist() == [True, False]
  - cause: A Flax layer was given something without axes, such as another layer or a scalar.
    fix: >-
      Call the earlier layer, as in `nn.LayerNorm()(x)`; `nn.LayerNorm(x)` only builds it. Give a
      scalar a feature axis with `x[None]`.
    sign: The error is raised where the layer reads its input's last axis.
    when: {frames: flax/linen/linear.py, source: ['shape(inputs)[-1]', 'inputs.shape[-1]']}
    only: {frames: flax}
    example: |
      import flax.linen as nn
      import jax
      import jax.numpy as jnp

      x, layer = jnp.array(2.0), nn.Dense(1, kernel_init=nn.initializers.ones)

      # before
      y, _ = layer.init_with_output(jax.random.key(0), x)

      # after
      y, _ = layer.init_with_output(jax.random.key(0), x[None])
      assert y.tolist() == [2.0]
tags: [vmap, pmap]
backgroundTag: wrong-rank
