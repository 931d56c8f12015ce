id: "dd993a40bc19"
repo: jax-ml/jax
slug: inconsistent-sizes-for-mapped-axes
writtenBy: model
errorMessage: "{name} got inconsistent sizes for array axes to be mapped:\n{sizes}"
wordings:
  - "got inconsistent map dimension sizes: {sizes}"
errorClass: ValueError
common: 2
symptoms:
  - vmap
  - in_axes
  - batch size
  - vmap over arrays of different lengths fails
  - vmap tries to batch my weights along with the data
  - all pairs of two arrays with one vmap fails
  - number of random keys differs from the batch size
documentation: >-
  The arrays given to `jax.vmap` have different sizes along the mapped
  axis. By default it maps axis 0 of every array in every argument, including each leaf of a
  parameter pytree. The lines after the message give each size that was found, with an argument that
  has it.
triggerScenarios: >-
  Weights or another shared argument mapped along with the batch. A batch that lies on a different
  axis in one array. A shared array passed by keyword, which is always mapped on axis 0. One PRNG
  key for the whole batch, which shows up as `uint32[2]`.
commonSituations: >-
  Batching a model's apply function or per-example gradients. A last batch that is shorter than the
  array of keys made for it.
solutions:
  - cause: >-
      `in_axes` maps an axis that is not the batch: by default, axis 0 of every argument.
    fix: >-
      Give `in_axes` one entry per positional argument: `None` if all examples share it, or else the
      axis that holds its batch, as in `in_axes=(None, 0, 1)`. For every pair from two arrays, nest
      two maps. If both should have one row per example, take them from the same batch.
    sign: The message lists the arguments whose mapped sizes disagree.
    when:
      text: vmap got
      unless:
        - text:
            ['[''params'']', '[''kernel'']', '[''bias'']', '[''embedding'']', '[''w'']', '[''b'']',
             '[''w1'']', '[''b1'']', .weight, .bias, .kernel, argument params, argument weights,
             argument model, 'of type uint32[', of type key<, 'of kwargs[', '[1] of type']
        - {shapes: '(a, b, ...) (b, a, ...)'}
        - {source: [vmap(kernel), vmap(distance), vmap(rbf), vmap(dist)], shapes: '(a, *s) (b, *s)'}
    example: |
      import jax
      import jax.numpy as jnp

      origin, points = jnp.array([1.0, 2.0]), jnp.ones((3, 2))

      # before
      offsets = jax.vmap(lambda origin, p: p - origin)(origin, points)

      # after
      offsets = jax.vmap(lambda origin, p: p - origin, in_axes=(None, 0))(origin, points)
      assert offsets.tolist() == [[0.0, -1.0]] * 3
  - cause: The parameters are mapped along with the batch.
    fix: >-
      Give `in_axes` one entry for each positional argument, in the order of the call, with `None`
      for what is shared: `jax.vmap(f, in_axes=(None, 0, 0))(params, x, y)`. For an ensemble of
      stacked parameters on one shared batch, it is the reverse: `(0, None, None)`.
    sign: One of the listed arrays is a weight or a bias.
    when:
      text:
        ['[''params'']', '[''kernel'']', '[''bias'']', '[''embedding'']', '[''w'']', '[''b'']',
         '[''w1'']', '[''b1'']', .weight, .bias, .kernel, argument params, argument weights,
         argument model]
      unless: {text: pmap got}
    example: |
      import flax.linen as nn
      import jax
      import jax.numpy as jnp

      model = nn.Dense(1)
      x, y = jnp.ones((4, 3)), jnp.arange(4.0)
      params = model.init(jax.random.key(0), x)

      def loss(params, x, y):
          return model.apply(params, x)[0] * y

      # before
      jax.vmap(jax.grad(loss))(params, x, y)

      # after
      grads = jax.vmap(jax.grad(loss), in_axes=(None, 0, 0))(params, x, y)
      assert grads["params"]["bias"][:, 0].tolist() == [0.0, 1.0, 2.0, 3.0]
  - cause: One PRNG key was passed for the whole batch.
    fix: >-
      Pass one key for each example: `jax.random.split(key, len(batch))`. Giving the key `None` in
      `in_axes` also runs, but then every example gets the same random numbers.
    sign: One of the listed arrays has type `uint32[2]`.
    when: {text: 'of type uint32[2]', unless: {text: pmap got}}
    only: {text: 'uint32[2]'}
    example: |
      import jax
      import jax.numpy as jnp

      def add_noise(x, key):
          return x + jax.random.normal(key)

      batch = jnp.zeros(4)
      key = jax.random.PRNGKey(0)

      # before
      jax.vmap(add_noise)(batch, key)

      # after
      keys = jax.random.split(key, len(batch))
      assert jnp.allclose(jax.vmap(add_noise)(batch, keys)[3], add_noise(0.0, keys[3]))
  - cause: A shared array was passed by keyword, and keywords are always mapped on axis 0.
    fix: >-
      Bind it before mapping, as in `jax.vmap(functools.partial(f, mask=mask))`, or pass it by
      position with `None` in `in_axes`.
    sign: One of the listed arrays is in `kwargs`.
    when:
      text: of kwargs[
      unless: {text: [pmap got, 'of type uint32[', of type key<, 'kwargs[''params'']']}
    only: {text: kwargs}
    example: |
      from functools import partial

      import jax
      import jax.numpy as jnp

      def total(x, mask):
          return jnp.sum(x * mask)

      batch = jnp.arange(6.0).reshape(3, 2)
      mask = jnp.array([1.0, 0.0])

      # before
      jax.vmap(total)(batch, mask=mask)

      # after
      assert jax.vmap(partial(total, mask=mask))(batch).tolist() == [0.0, 2.0, 4.0]
  - cause: The number of keys differs from the length of another mapped argument.
    fix: >-
      For one key per example, split by the real length, `jax.random.split(key, len(x))`, since the
      last batch may be short. If the keys stand for ensemble members or samples and the input is
      shared, give the input `None`: `jax.vmap(model.init, in_axes=(0, None))(keys, x)`.
    sign: One of the listed arrays holds PRNG keys.
    when:
      text: [of type key<, 'of type uint32[']
      unless:
        text:
          [pmap got, 'uint32[2]', '[''params'']', '[''kernel'']', '[''bias'']', '[''embedding'']',
           '[''w'']', '[''b'']', '[''w1'']', '[''b1'']', .weight, .bias, .kernel, argument params,
           argument weights, argument model]
    only: {text: [key<, 'uint32[']}
    example: |
      import flax.linen as nn
      import jax
      import jax.numpy as jnp

      model = nn.Dense(1)
      keys = jax.random.split(jax.random.key(0), 4)
      x = jnp.ones((8, 3))

      # before
      jax.vmap(model.init)(keys, x)

      # after
      ensemble = jax.vmap(model.init, in_axes=(0, None))(keys, x)
      assert jnp.allclose(ensemble["params"]["kernel"][2], model.init(keys[2], x)["params"]["kernel"])
  - cause: An argument of `jax.pmap` lacks the leading device axis.
    fix: >-
      Give every mapped array a first axis of `jax.local_device_count()`. Reshape the batch to
      `(devices, -1, ...)`, split the key into that many, and either replicate the parameters with
      `flax.jax_utils.replicate` or give them `None` in `in_axes`.
    sign: The message starts with `pmap`.
    when: {text: pmap got}
    only: {text: pmap got}
    runOn: [0.6.2]
    example: |
      import jax
      import jax.numpy as jnp

      jax.config.update("jax_num_cpu_devices", 2)
      weights = jnp.ones(3)
      batch = jnp.arange(12.0).reshape(4, 3)

      # before
      jax.pmap(jnp.dot)(batch, weights)

      # after
      shards = batch.reshape(jax.local_device_count(), -1, 3)
      scores = jax.pmap(jnp.dot, in_axes=(0, None))(shards, weights)
      assert scores.tolist() == [[3.0, 12.0], [21.0, 30.0]]
  - cause: The batch lies on another axis in one of the arrays.
    fix: >-
      Name that axis in `in_axes`, as in `in_axes=(1, 0)` for time-major sequences beside
      batch-major targets.
    sign: Two of the listed arrays have their first two axes swapped.
    when:
      shapes: (a, b, ...) (b, a, ...)
      unless:
        text:
          [pmap got, '[''params'']', '[''kernel'']', '[''bias'']', '[''embedding'']', '[''w'']',
           '[''b'']', '[''w1'']', '[''b1'']', .weight, .bias, .kernel, argument params,
           argument weights, argument model, 'of type uint32[', of type key<, 'of kwargs[',
           '[1] of type']
    only: {shapes: '(_, _, ...)'}
    example: |
      import jax
      import jax.numpy as jnp

      sequences, targets = jnp.arange(6.0).reshape(3, 2), jnp.ones((2, 3))  # time first, batch first
      def error(sequence, target):
          return jnp.sum(sequence - target)

      # before
      jax.vmap(error)(sequences, targets)

      # after
      assert jax.vmap(error, in_axes=(1, 0))(sequences, targets).tolist() == [3.0, 6.0]
  - cause: >-
      You want every pair from two arrays, but a single `vmap` pairs only entries with the same
      index.
    fix: >-
      Nest two maps: `jax.vmap(jax.vmap(f, (None, 0)), (0, None))(a, b)`. Entry `[i, j]` of the
      result is `f(a[i], b[j])`.
    sign: A kernel or a distance is mapped over two sets of points.
    when:
      source: [vmap(kernel), vmap(distance), vmap(rbf), vmap(dist)]
      shapes: (a, *s) (b, *s)
      unless:
        text:
          ['[''params'']', '[''kernel'']', '[''bias'']', '[''embedding'']', '[''w'']', '[''b'']',
           '[''w1'']', '[''b1'']', .weight, .bias, .kernel, argument params, argument weights,
           argument model, 'of type uint32[', of type key<, 'of kwargs[']
    example: |
      import jax
      import jax.numpy as jnp

      a, b = jnp.array([0.0, 1.0]), jnp.array([1.0, 3.0, 6.0])

      def distance(p, q):
          return jnp.abs(p - q)

      # before
      jax.vmap(distance)(a, b)

      # after
      table = jax.vmap(jax.vmap(distance, (None, 0)), (0, None))(a, b)
      assert table.tolist() == [[1.0, 3.0, 6.0], [0.0, 2.0, 5.0]]
  - cause: The batch is a Python list of arrays, so each item is mapped and not the list.
    fix: >-
      Pad the items to one length and join them with `jnp.stack`. Choose padding that does not
      change the result, or pass a mask.
    sign: The listed arrays are items of one argument, such as `xs[0]` and `xs[1]`.
    only: {text: '[1]'}
    example: |
      import jax
      import jax.numpy as jnp

      rows = [jnp.array([1.0, 2.0]), jnp.array([3.0, 4.0, 5.0])]

      # before
      jax.vmap(lambda row: row.sum())(rows)

      # after
      padded = jnp.stack([jnp.pad(row, (0, 3 - len(row))) for row in rows])
      assert jax.vmap(lambda row: row.sum())(padded).tolist() == [3.0, 12.0]
references:
  - https://github.com/jax-ml/jax/issues/24406
  - https://github.com/jax-ml/jax/issues/705
  - https://github.com/google/flax/issues/2431
  - https://github.com/huggingface/diffusers/issues/1451
tags: [vmap, pmap]
backgroundTag: mapped-axis-mismatch
