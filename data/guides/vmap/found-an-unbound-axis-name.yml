id: "f3c1ea94536c"
repo: jax-ml/jax
slug: found-an-unbound-axis-name
writtenBy: model
errorMessage: "Found an unbound axis name: {name}. To fix this, please call {function} under `jax.shard_map`."
errorClass: NameError
documentation: >-
  A collective, such as `jax.lax.psum`, uses an axis name that no enclosing `jax.shard_map`,
  `jax.pmap` or `jax.vmap` binds. The message suggests `jax.shard_map`, but `jax.vmap` or `jax.pmap`
  with that `axis_name` binds it too. It also says `psum` for `jax.lax.pmean` and `jax.lax.pmax`.
triggerScenarios: >-
  Changing `jax.pmap` to `jax.jit` while the step still averages with `jax.lax.pmean`. Calling
  `jax.lax.axis_index` outside a map. A name that differs from the one in the mesh or in
  `axis_name`.
solutions:
  - cause: Code written for `jax.pmap` now runs under `jax.jit`, or is called directly.
    fix: >-
      Check first whether a `jax.pmap`, `jax.shard_map` or `jax.vmap` surrounds the call. If one
      does, use its axis name in the collective: without the collective, each device would keep its
      own result. If none does, delete the collective, or skip it when the axis name is `None`.
      Under `jax.jit` the function sees the whole batch even when it is sharded, so an ordinary mean
      is already global. To keep per-device code, call it through `jax.pmap(f, axis_name=...)` or
      `jax.shard_map`.
    sign: No map surrounds the failing call.
    example: |
      import jax
      import jax.numpy as jnp

      errors = jnp.array([1.0, 2.0, 3.0, 6.0])

      # before
      @jax.jit
      def mean_loss(errors):
          return jax.lax.pmean(errors.mean(), "batch")

      mean_loss(errors)

      # after
      @jax.jit
      def mean_loss(errors):
          return errors.mean()

      assert mean_loss(errors) == 3.0
  - cause: Equinox's `BatchNorm` runs outside a `jax.vmap` that has its axis name.
    fix: >-
      Call the model as `jax.vmap(model, axis_name="batch", in_axes=(0, None), out_axes=(0,
      None))(x, state)`, with the name that you gave the layer. For one example at test time, switch
      it with `eqx.nn.inference_mode(model)`.
    sign: The traceback goes through `equinox/nn/_batch_norm.py`.
    when: {frames: equinox/nn/_batch_norm.py}
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      norm, state = eqx.nn.make_with_state(eqx.nn.BatchNorm)(1, axis_name="batch", mode="batch")
      x = jnp.array([[1.0], [3.0]])

      # before
      jax.vmap(norm, in_axes=(0, None), out_axes=(0, None))(x, state)

      # after
      y, state = jax.vmap(norm, in_axes=(0, None), out_axes=(0, None), axis_name="batch")(x, state)
      assert jnp.allclose(y[:, 0], jnp.array([-1.0, 1.0]), atol=1e-3)
  - cause: >-
      `jax.pmap` has no `axis_name`, or another one than the collective uses.
    fix: >-
      Pass the name from the message: `jax.pmap(step, axis_name="batch")`. As a decorator, write
      `@functools.partial(jax.pmap, axis_name="batch")`.
    sign: The failing `pmean` or `psum` is inside a pmapped step.
    when:
      frames: jax/_src/pmap.py
      unless:
        frames: [equinox/nn/_batch_norm.py, flax/linen/normalization.py, flax/nnx/nn/normalization.py,
          haiku/_src/batch_norm.py]
    example: |
      import jax
      import jax.numpy as jnp

      jax.config.update("jax_num_cpu_devices", 2)

      def step(x):
          grads = jax.grad(lambda w: jnp.mean(w * x))(1.0)
          return jax.lax.pmean(grads, "batch")

      shards = jnp.array([[1.0, 2.0], [3.0, 6.0]])

      # before
      jax.pmap(step)(shards)

      # after
      assert jax.pmap(step, axis_name="batch")(shards).tolist() == [3.0, 3.0]
  - cause: The axis name of a Flax or Haiku `BatchNorm` is not declared by any map.
    fix: >-
      Under `jax.pmap` or `jax.vmap`, pass that name to the map as `axis_name`. Under plain `jax.jit`,
      take the name off the layer (`cross_replica_axis` in Haiku), since the layer then sees the whole
      batch.
    sign: The last frames are in the library's normalisation code.
    when:
      frames: [flax/linen/normalization.py, flax/nnx/nn/normalization.py, haiku/_src/batch_norm.py]
    example: |
      import flax.linen as nn
      import jax
      import jax.numpy as jnp

      jax.config.update("jax_num_cpu_devices", 2)
      norm = nn.BatchNorm(use_running_average=False, axis_name="batch")
      shards = jnp.array([[[1.0]], [[3.0]]])
      variables = norm.init(jax.random.key(0), shards[0])

      def forward(x):
          return norm.apply(variables, x, mutable=["batch_stats"])[0]

      # before
      jax.pmap(forward)(shards)

      # after
      y = jax.pmap(forward, axis_name="batch")(shards)
      assert jnp.allclose(y.ravel(), jnp.array([-1.0, 1.0]), atol=1e-3)
  - cause: The surrounding `jax.vmap` or mesh does not declare this name.
    fix: >-
      Pass `axis_name="batch"` to `jax.vmap`, spelt as in the collective. Under `jax.shard_map`, use
      one of `mesh.axis_names` in the collective.
    sign: A map does surround the call.
    example: |
      import jax
      import jax.numpy as jnp

      def share(x):
          return x / jax.lax.psum(x, "batch")

      counts = jnp.array([1.0, 3.0])

      # before
      jax.vmap(share)(counts)

      # after
      assert jax.vmap(share, axis_name="batch")(counts).tolist() == [0.25, 0.75]
tags: [vmap, shard-map]
backgroundTag: collective-axis-misuse
