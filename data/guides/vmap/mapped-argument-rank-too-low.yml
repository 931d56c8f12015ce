id: "84f63f4d17a6"
repo: jax-ml/jax
slug: mapped-argument-rank-too-low
writtenBy: model
errorMessage: "{name} was requested to map its argument along axis {axis}, which implies that its rank should be at least {min_rank}, but is only {rank} (its shape is {shape})"
wordings:
  - "{name} got arg {index} of rank {rank} but axis to be mapped {axis}. The tree of ranks is:\n{ranks}"
  - "{name} got arg {index} of rank {rank} but axis to be mapped {axis}"
errorClass: ValueError
symptoms:
  - vmap
  - in_axes
  - vmap fails on a scalar argument
  - passing a flag or a constant to a vmapped function fails
  - vmap over a Python list of numbers fails
documentation: >-
  One of the values being mapped lacks the axis that it should be mapped over. A shape of `()` means
  a scalar, which may be a Python number, a flag, a single typed PRNG key or a counter deep in a
  state object. The message does not say which argument it was.
triggerScenarios: >-
  A scalar setting passed beside the batch with the default `in_axes=0`. A scalar passed by keyword,
  since keywords are always mapped. One example given to a function that expects a batch. A nested
  map whose inner `in_axes` still counts the axis that the outer one removed.
commonSituations: >-
  A `TrainState` passed to `jax.vmap`, or to `jax.pmap` before JAX 0.8, whose step counter is a
  scalar.
solutions:
  - cause: >-
      A scalar is mapped along with the batch: a setting, a single key, or a leaf of the parameters
      or state.
    fix: >-
      Give shared arguments `None` in `in_axes` and pass them by position: `jax.vmap(f,
      in_axes=(None, 0))(state, batch)`. If the scalar is a PRNG key, pass `jax.random.split(key,
      n)` instead. If it should be the batch, pass an array, not a list or one example; if it comes
      from an outer `vmap`, remove one map.
    sign: Axis 0 is mapped, and one value has the shape `()`.
    when:
      text: vmap was requested to map its argument along axis 0
      unless:
        - source: [)(key), )(rng), )(subkey), ')(x, key=key)', ')(x, key)', ')(x, rng)']
          unless: {source: None)}
        - {variables: 'key<fry>[]', unless: {source: [split, None, fold_in]}}
        - source: [train=, training=, is_training=, deterministic=, inference=]
          unless: {source: [partial, lambda]}
        - {frames: numpyro/infer, source: vmap(random.split)}
        - {variables: ['list of 2 {float', '{float, float, float', '{int, int, int, int']}
    only: {text: along axis 0}
    example: |
      import jax
      import jax.numpy as jnp

      def soften(logits, temperature):
          return logits / temperature

      batch = jnp.array([[2.0, 4.0], [6.0, 8.0]])

      # before
      jax.vmap(soften)(batch, 2.0)

      # after
      result = jax.vmap(soften, in_axes=(0, None))(batch, 2.0)
      assert result.tolist() == [[1.0, 2.0], [3.0, 4.0]]
  - cause: One PRNG key is mapped, where one for each example is needed.
    fix: >-
      Pass `jax.random.split(key, n)`, with `n` the batch size or the number of ensemble members.
      This holds for Equinox's `key=` keyword too.
    sign: The mapped call is given a single key.
    when:
      - source: [)(key), )(rng), )(subkey), ')(x, key=key)', ')(x, key)', ')(x, rng)']
        unless: {source: None)}
        text: vmap was requested to map its argument along axis 0
      - text: vmap was requested to map its argument along axis 0
        variables: key<fry>[]
        unless:
          - {source: [split, None, fold_in]}
          - source: [train=, training=, is_training=, deterministic=, inference=]
            unless: {source: [partial, lambda]}
    only: {text: along axis 0}
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      dropout = eqx.nn.Dropout(0.5)
      x = jnp.ones((4, 3))
      key = jax.random.key(0)

      # before
      jax.vmap(dropout)(x, key=key)

      # after
      keys = jax.random.split(key, len(x))
      assert jax.vmap(dropout)(x, key=keys)[2].tolist() == dropout(x[2], key=keys[2]).tolist()
  - cause: An option such as `train=True` is passed by keyword to the mapped function.
    fix: >-
      Bind it first: `jax.vmap(functools.partial(f, train=True))`. `in_axes` covers only positional
      arguments.
    sign: The call of the mapped function has a flag as a keyword.
    when:
      source: [train=, training=, is_training=, deterministic=, inference=]
      unless: {source: [partial, lambda]}
      text: vmap was requested to map its argument along axis 0
    only: {text: along axis 0}
    example: |
      from functools import partial

      import jax
      import jax.numpy as jnp

      def forward(x, train):
          return 2 * x if train else x

      batch = jnp.array([1.0, 2.0])

      # before
      jax.vmap(forward)(batch, train=True)

      # after
      assert jax.vmap(partial(forward, train=True))(batch).tolist() == [2.0, 4.0]
  - cause: >-
      `in_axes` names an axis that one of the arrays does not have.
    fix: >-
      Give each argument its own entry, as in `in_axes=(1, 0)`, or `None` if it is shared. Axes
      count from 0, and in nested maps the inner one counts them after the outer axis has been
      removed.
    sign: The message asks for axis 1 or higher.
    when: {text: [along axis 1, along axis 2, along axis 3, along axis 4]}
    example: |
      import jax
      import jax.numpy as jnp

      grid = jnp.array([[1.0, 2.0], [3.0, 4.0]])

      # before
      jax.vmap(jax.vmap(jnp.square, in_axes=1), in_axes=0)(grid)

      # after
      assert jax.vmap(jax.vmap(jnp.square))(grid).tolist() == [[1.0, 4.0], [9.0, 16.0]]
  - cause: The batch is a Python list of numbers.
    fix: Convert it with `jnp.array(values)`; otherwise each number in it is mapped by itself.
    sign: A variable on the failing line is a list of numbers.
    when:
      text: vmap was requested to map its argument along axis 0
      variables: ['list of 2 {float', '{float, float, float', '{int, int, int, int']
      unless:
        - source: [)(key), )(rng), )(subkey), ')(x, key=key)', ')(x, key)', ')(x, rng)']
          unless: {source: None)}
        - {variables: 'key<fry>[]', unless: {source: [split, None, fold_in]}}
        - source: [train=, training=, is_training=, deterministic=, inference=]
          unless: {source: [partial, lambda]}
    only: {text: along axis 0}
    example: |
      import jax
      import jax.numpy as jnp

      rates = [0.5, 2.0]

      # before
      jax.vmap(lambda rate: 3 * rate)(rates)

      # after
      assert jax.vmap(lambda rate: 3 * rate)(jnp.array(rates)).tolist() == [1.5, 6.0]
  - cause: The state or key given to `jax.pmap` has no device axis.
    fix: >-
      Replicate a new or restored state with `flax.jax_utils.replicate(state)`, or give it `None` in
      `in_axes`. Split a key with `jax.random.split(key, jax.local_device_count())`, and bind flags
      with `functools.partial`.
    sign: The message starts with `pmap`.
    when: {text: pmap was requested to map its argument along axis 0}
    only: {text: pmap was requested}
    runOn: [0.6.2]
    example: |
      import jax
      import jax.numpy as jnp

      jax.config.update("jax_num_cpu_devices", 2)
      state = {"step": 0, "w": jnp.array(3.0)}
      shards = jnp.array([[1.0, 2.0], [3.0, 4.0]])

      def predict(state, x):
          return state["w"] * x

      # before
      jax.pmap(predict)(state, shards)

      # after
      assert jax.pmap(predict, in_axes=(None, 0))(state, shards).tolist() == [[3, 6], [9, 12]]
  - cause: NumPyro was given an integer seed where it takes a PRNG key.
    fix: Pass a key as the first argument, as in `mcmc.run(jax.random.key(0), ...)`.
    sign: The error is raised where NumPyro splits its `rng_key`.
    when: {frames: numpyro/infer, source: vmap(random.split)}
    only: {frames: numpyro}
    example: |
      import jax
      import jax.numpy as jnp
      import numpyro

      kernel = numpyro.infer.HMC(potential_fn=lambda z: z**2, find_heuristic_step_size=False)

      # before
      state = kernel.init(0, 1, jnp.array(0.5))

      # after
      state = kernel.init(jax.random.key(0), 1, jnp.array(0.5))
      assert state.z == 0.5
preventionTips:
  - >-
    `jax.tree.map(jnp.shape, args)` shows which leaf has the shape in the message.
references:
  - https://github.com/mlcommons/algorithmic-efficiency/issues/813
  - https://github.com/jax-ml/jax/issues/1991
tags: [vmap, pmap]
backgroundTag: wrong-rank
