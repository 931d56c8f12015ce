id: "5005ccc99e8c"
repo: jax-ml/jax
slug: spec-longer-than-array-rank
writtenBy: model
errorMessage: "One of {what}{path} is incompatible with its sharding annotation {sharding}: {reason}"
wordings:
  - "Sharding {sharding} is only valid for values of rank at least {needed}, but was applied to a value of rank {rank}."
  - "Sharding {self} is only valid for values of rank at least {value}, but was applied to a value of rank {shape}"
  - "Sharding {self} is only valid for values of rank {shape}, but was applied to a value of rank {shape}"
  - "One of {what} was given the resource assignment of {spec}, which implies that it has a rank of at least {needed}, but it is {rank}"
  - "PartitionSpec {self} is only valid for values of rank at least {len(self._partitions)}, but was applied to a value of rank {len(shape)}."
errorClass: ValueError
documentation: >-
  A `PartitionSpec` has one entry for each leading axis of the array, and this one has more entries
  than the array has axes. The text after the colon gives the rank that the spec needs and the rank
  that it met. A pytree key path, when present, identifies the leaf.
triggerScenarios: >-
  One sharding is given for a whole pytree that contains a scalar, such as a step counter or a loss.
  A two-entry spec for weight matrices also reaches the bias vectors. `out_shardings` describes a
  value that the function reduces to a scalar.
solutions:
  - cause: A scalar, such as a step count in a state, got a sharding that names an axis.
    fix: >-
      Give scalars and single keys `NamedSharding(mesh, P())`. For a pytree, replicate all of it
      that way, or build a tree of shardings with `jax.tree.map`, choosing by `x.ndim`.
    sign: The sharding was applied to a value of rank 0.
    when:
      text: value of rank 0
      unless:
        - {text: [pjit outputs, jit outputs]}
        - {frames: jax/_src/pmap.py}
        - {text: _internal_pmap_axis_name}
    example: |
      import jax
      import jax.numpy as jnp
      import optax
      from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
      state = optax.adam(0.1).init({"w": jnp.ones((8, 2))})

      # before
      jax.device_put(state, NamedSharding(mesh, P("data")))

      # after
      shardings = jax.tree.map(lambda x: NamedSharding(mesh, P("data") if x.ndim else P()), state)
      adam = jax.device_put(state, shardings)[0]
      assert adam.count == 0 and adam.mu["w"].addressable_shards[0].data.tolist() == [[0, 0]] * 2
  - cause: >-
      `out_shardings` also reaches a result with fewer axes, such as the loss.
    fix: >-
      Give `out_shardings` one entry for each result, with `NamedSharding(mesh, P())` for scalars.
      If a result is a pytree of mixed ranks, map over `jax.eval_shape` of the function to choose a
      spec for each leaf.
    sign: The message starts with "One of pjit outputs".
    when: {text: [pjit outputs, jit outputs], unless: {frames: jax/_src/pmap.py}}
    only: {text: [pjit outputs, jit outputs]}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
      whole, by_rows = NamedSharding(mesh, P()), NamedSharding(mesh, P("data"))

      def step(x):
          return 2 * x, x.mean()

      # before
      jax.jit(step, out_shardings=by_rows)(jnp.arange(4.0))

      # after
      y, loss = jax.jit(step, out_shardings=(by_rows, whole))(jnp.arange(4.0))
      assert y.tolist() == [0, 2, 4, 6] and loss == 1.5
  - cause: >-
      `jax.pmap` was asked to split a scalar: a step count, a learning rate or one PRNG key.
    fix: >-
      Put `None` in `in_axes` for what all devices share, or copy a train state with
      `flax.jax_utils.replicate`. Give each device its own key with `jax.random.split(key,
      jax.local_device_count())`. Bind keyword options with `functools.partial`, since `pmap` maps them
      all.
    sign: >-
      The failing call is a `pmap`.
    when: [{frames: jax/_src/pmap.py}, {text: _internal_pmap_axis_name}]
    example: |
      import jax
      import jax.numpy as jnp

      jax.config.update("jax_num_cpu_devices", 4)

      def update(w, rate):
          return w - rate

      # before
      jax.pmap(update)(jnp.ones(4), jnp.float32(0.5))

      # after
      assert jax.pmap(update, in_axes=(0, None))(jnp.ones(4), jnp.float32(0.5)).tolist() == [0.5] * 4
  - cause: A spec made for arrays with more axes is reused, as for labels or a bias.
    fix: >-
      Give this array a spec with no more entries than it has dimensions. `P("data")` shards the
      first axis at any rank, so it suits inputs and labels alike. A bias takes `P()`, or the entry
      for the output axis of its weight.
    sign: The value has axes, but fewer than the spec has entries.
    when:
      text: [value of rank 1, value of rank 2, value of rank 3]
      unless:
        - {text: [pjit outputs, jit outputs]}
        - {frames: jax/_src/pmap.py}
        - {text: _internal_pmap_axis_name}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
      labels = jnp.arange(8)

      # before
      labels = jax.device_put(labels, NamedSharding(mesh, P("data", None)))

      # after
      labels = jax.device_put(labels, NamedSharding(mesh, P("data")))
      assert labels.addressable_shards[1].data.tolist() == [2, 3]
tags: [sharding, jit]
backgroundTag: wrong-rank
