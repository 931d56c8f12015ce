id: several-devices-give-other-results
repo: jax-ml/jax
slug: several-devices-give-other-results
writtenBy: model
title: Several devices give other results than one device
symptoms:
  - multi-GPU loss differs from single-GPU loss with the same batch
  - gradients are 2, 4 or 8 times too large under pmap or shard_map
  - replicas drift apart in data-parallel training
  - accuracy depends on the number of GPUs or TPU cores
  - BatchNorm behaves differently with pmap
  - loss with padding or a mask changes with the device count
  - training on two cards does not match one card
  - weights go out of sync between devices
  - grads are summed instead of averaged
  - effective learning rate grows with the device count
  - pmean changes nothing in shard_map
documentation: >-
  Inside `jax.pmap` or `jax.shard_map`, a mean or a sum covers only one device's part of the batch, and your
  code must combine the parts. Differences in the last few digits are normal, because the terms are added in
  another order.
diagnostic:
  text: >-
    Compute one gradient or loss from the same batch on one device (`single`) and on all of them (`parallel`,
    with one row for each device). Rows that disagree were never combined. Rows that agree but are off by the
    device count were summed where a mean was meant.
  setup: |
    import jax
    import jax.numpy as jnp
    import numpy as np

    jax.config.update("jax_num_cpu_devices", 4)
    x = jnp.arange(8.0)
    grad = jax.grad(lambda w, x: jnp.mean((w * x) ** 2))
    single = grad(1.0, x)
    parallel = jax.pmap(lambda x: jax.lax.psum(grad(1.0, x), "data"), "data")(x.reshape(4, 2))
  code: |
    rows = np.asarray(parallel)
    print("devices agree:", np.allclose(rows, rows[0]))
    print(f"parallel / single: {np.linalg.norm(rows[0]) / np.linalg.norm(single):.3f}")
    print("device count:", jax.device_count())
solutions:
  - cause: >-
      Under `jax.pmap`, each device applies its own gradient, or the gradients of a mean loss are added with
      `psum`.
    sign: >-
      The devices disagree, or, with `psum`, the ratio equals the device count.
    fix: >-
      Average the gradients with `jax.lax.pmean(grads, axis_name)` before the optimizer's update. If you tuned
      the learning rate with `psum`, tune it again. Plain `jax.jit` with a sharded batch needs no collective at
      all.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      jax.config.update("jax_num_cpu_devices", 4)
      x = jnp.arange(8.0)
      grad = jax.grad(lambda w, x: jnp.mean((w * x) ** 2))
      single = float(grad(1.0, x))

      # before
      grads = jax.pmap(lambda x: grad(1.0, x), "data")(x.reshape(4, 2))
      assert np.allclose(grads, single), f"the devices have {grads}, and one device has {single}"

      # after
      grads = jax.pmap(lambda x: jax.lax.pmean(grad(1.0, x), "data"), "data")(x.reshape(4, 2))
      assert np.allclose(grads, single), f"the devices have {grads}, and one device has {single}"
  - cause: >-
      Inside `jax.shard_map`, the gradient of a replicated parameter is already summed over the devices, so a
      `pmean` after `jax.grad` changes nothing.
    sign: >-
      The ratio equals the device count although the code uses `pmean`, often after a port from `pmap`.
    fix: >-
      Move `jax.lax.pmean` into the loss function, so that `jax.grad` differentiates the global mean. This
      describes the default, `check_vma=True`.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np
      from jax.sharding import Mesh, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = Mesh(jax.devices(), ("data",))
      w, x = jnp.array(1.0), jnp.arange(8.0)

      def loss(w, x):
          return jnp.mean((w * x) ** 2)

      def run(f):
          return jax.jit(jax.shard_map(f, mesh=mesh, in_specs=(P(), P("data")), out_specs=P()))(w, x)

      single = float(jax.grad(loss)(w, x))

      # before
      grad = run(lambda w, x: jax.lax.pmean(jax.grad(loss)(w, x), "data"))
      assert np.isclose(grad, single), f"the gradient is {grad}, not {single}"

      # after
      grad = run(jax.grad(lambda w, x: jax.lax.pmean(loss(w, x), "data")))
      assert np.isclose(grad, single), f"the gradient is {grad}, not {single}"
  - cause: >-
      Each device divides by its own number of unmasked items, and a mean of those means is not the overall
      mean.
    sign: >-
      The devices agree, and the ratio changes with the padding in the batch.
    fix: >-
      Add up the masked total and the count separately with `jax.lax.psum`, and divide afterwards. Every item
      then has the same weight, whichever device holds it.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      jax.config.update("jax_num_cpu_devices", 2)
      losses = jnp.array([[1.0, 1.0, 1.0], [5.0, 0.0, 0.0]])
      mask = jnp.array([[1.0, 1.0, 1.0], [1.0, 0.0, 0.0]])

      # before
      def mean(losses, mask):
          return jax.lax.pmean((losses * mask).sum() / mask.sum(), "data")

      loss = jax.pmap(mean, "data")(losses, mask)
      assert np.allclose(loss, 2.0), f"the mean of 1, 1, 1 and 5 came out as {loss}"

      # after
      def mean(losses, mask):
          return jax.lax.psum((losses * mask).sum(), "data") / jax.lax.psum(mask.sum(), "data")

      loss = jax.pmap(mean, "data")(losses, mask)
      assert np.allclose(loss, 2.0), f"the mean of 1, 1, 1 and 5 came out as {loss}"
  - cause: >-
      `BatchNorm` has no `axis_name`, so each device normalizes with the statistics of its own examples.
    sign: >-
      The forward pass already differs, and only in training mode.
    fix: >-
      Give `BatchNorm` the mapped axis, as in `axis_name="data"`. Every such layer then communicates between the
      devices in each step.
    example: |
      import flax.linen as nn
      import jax
      import jax.numpy as jnp
      import numpy as np

      jax.config.update("jax_num_cpu_devices", 2)
      x = jnp.array([[0.0], [1.0], [10.0], [11.0]])
      plain = nn.BatchNorm(use_running_average=False)
      variables = plain.init(jax.random.key(0), x)

      def apply(layer, x):
          return layer.apply(variables, x, mutable=["batch_stats"])[0]

      def on_two_devices(layer):
          return np.ravel(jax.pmap(lambda x: apply(layer, x), "data")(x.reshape(2, 2, 1)))

      single = np.ravel(apply(plain, x))

      # before
      y = on_two_devices(nn.BatchNorm(use_running_average=False))
      assert np.allclose(y, single, atol=1e-4), f"two devices give {y.round(2)}, and one gives {single.round(2)}"

      # after
      y = on_two_devices(nn.BatchNorm(use_running_average=False, axis_name="data"))
      assert np.allclose(y, single, atol=1e-4), f"two devices give {y.round(2)}, and one gives {single.round(2)}"
references:
  - https://github.com/google/flax/issues/877
  - https://github.com/huggingface/transformers/pull/18297
tags: [sharding, distributed, training]
backgroundTag: wrong-numbers
