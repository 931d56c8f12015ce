id: "e06aa6aa270a"
repo: jax-ml/jax
slug: unbound-axis-name
writtenBy: model
errorMessage: "unbound axis name: {axis_name}"
wordings:
  - "unbound axis name: {axis_name}. The following axis names (e.g. defined by pmap) are available to collective operations: {names}"
errorClass: NameError
symptoms:
  - psum or pmean outside pmap fails
  - averaging gradients across devices breaks after switching to jit
  - BatchNorm with axis_name fails on a single device
  - Equinox BatchNorm fails without a named vmap
documentation: >-
  A collective such as `jax.lax.psum` or `jax.lax.all_gather` works across a named axis, and the
  name exists only while a surrounding `jax.vmap`, `jax.pmap` or `jax.shard_map` that declares it is
  running. No enclosing map declares this one. `jax.jit` and a device mesh do not bind names by
  themselves.
triggerScenarios: >-
  A map without `axis_name`, or with a different spelling. A training step written for `jax.pmap`
  that is called directly or under `jax.jit`. Initialising or evaluating a model outside the map
  that it is trained in.
commonSituations: >-
  Cross-device batch normalisation, and averaging gradients over an axis called `batch`.
solutions:
  - cause: The map around the collective has no `axis_name`, or a different one.
    fix: >-
      Pass the name from the message, as in `jax.pmap(f, axis_name="batch")` or `jax.vmap(f,
      axis_name="batch")`, and call that mapped function, not `f` itself.
    sign: The function is meant to run once for each device or example.
    when:
      frames: jax/_src/pmap.py
      unless:
        frames: [flax/linen/normalization.py, flax/nnx/nn/normalization.py, haiku/_src/batch_norm.py,
          equinox/nn/_batch_norm.py]
    example: |
      import jax
      import jax.numpy as jnp

      jax.config.update("jax_num_cpu_devices", 2)

      def share(x):
          return x / jax.lax.all_gather(x, "batch").sum()

      counts = jnp.array([1.0, 3.0])

      # before
      jax.pmap(share)(counts)

      # after
      assert jax.pmap(share, axis_name="batch")(counts).tolist() == [0.25, 0.75]
  - cause: A Flax or Haiku normalisation layer has an axis name, but no map declares it.
    fix: >-
      On one device or under `jax.jit`, build the layer without `axis_name` (`cross_replica_axis` in
      Haiku): it already averages over the batch that it gets. Under `jax.pmap` or `jax.vmap`, give
      the map the same `axis_name`, and run `init` with training off or inside that map.
    sign: The traceback goes through the library's `BatchNorm`.
    when:
      frames: [flax/linen/normalization.py, flax/nnx/nn/normalization.py, haiku/_src/batch_norm.py]
    example: |
      import jax.numpy as jnp
      from flax import nnx

      x = jnp.array([[1.0], [3.0]])

      # before
      norm = nnx.BatchNorm(1, axis_name="batch", rngs=nnx.Rngs(0))
      norm(x)

      # after
      norm = nnx.BatchNorm(1, rngs=nnx.Rngs(0))
      assert jnp.allclose(norm(x)[:, 0], jnp.array([-1.0, 1.0]), atol=1e-3)
  - cause: A per-device step was moved to `jax.jit`, which names no axes.
    fix: >-
      Remove the collective and use the plain operation. With sharded inputs the function still sees
      the whole array, so `jnp.mean` or `jnp.sum` covers all devices.
    sign: You replaced `jax.pmap`, or turned it off to debug.
    example: |
      import jax
      import jax.numpy as jnp

      counts = jnp.array([1.0, 3.0])

      # before
      jax.jit(lambda x: x / jax.lax.all_gather(x, "batch").sum())(counts)

      # after
      assert jax.jit(lambda x: x / x.sum())(counts).tolist() == [0.25, 0.75]
  - cause: The `jax.vmap` over an Equinox model does not name the axis of its `BatchNorm`.
    fix: >-
      Add the layer's name to the map: `jax.vmap(model, in_axes=(0, None), out_axes=(0, None),
      axis_name="batch")`. Newer JAX releases word this case as "Found an unbound axis name".
    sign: The traceback ends in Equinox's batch normalisation.
    when: {frames: equinox/nn/_batch_norm.py}
references:
  - https://github.com/jax-ml/jax/issues/3120
  - https://github.com/google/flax/issues/2606
  - https://github.com/google/flax/issues/1250
tags: [vmap, pmap, shard-map]
backgroundTag: collective-axis-misuse
