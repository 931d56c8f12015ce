id: "8c8016dbcabb"
repo: jax-ml/jax
slug: batched-output-with-out-axes-none
writtenBy: model
errorMessage: "at vmap out_axes{path}, got axis spec {spec} but output was batched on axis {axis}"
wordings:
  - "vmap has mapped output but out_axes is {spec}"
errorClass: ValueError
symptoms:
  - out_axes=None fails for a result that differs per example
  - cannot return shared BatchNorm statistics from vmap
  - getting one unbatched value out of vmap fails
documentation: >-
  `None` in `out_axes` declares that a result is the same for all examples and needs no batch axis.
  This result was computed from a mapped input. JAX goes by that dependence and not by the values,
  and the path after `out_axes` identifies the result.
triggerScenarios: >-
  `out_axes` copied from `in_axes`. Shared state, such as running statistics, that is updated from
  each example. Expecting `None` to sum or average the batch.
solutions:
  - cause: A result that differs between examples has `None` in `out_axes`.
    fix: >-
      Give it an integer, and reduce it afterwards if you want a single value. To combine inside the
      function, set `axis_name` and return `jax.lax.pmean` of the value, which may use `None`.
    sign: You wrote `out_axes`, perhaps as a copy of `in_axes`.
    example: |
      import jax
      import jax.numpy as jnp

      def step(x):
          return 2 * x, x ** 2

      batch = jnp.array([1.0, 3.0])

      # before
      doubled, loss = jax.vmap(step, out_axes=(0, None))(batch)

      # after
      doubled, losses = jax.vmap(step, out_axes=(0, 0))(batch)
      assert losses.mean() == 5.0
  - cause: A shared `BatchNorm` updates its running statistics from each example separately.
    fix: >-
      Give the layer and the map the same `axis_name`, so that the statistics are averaged over the
      batch. Flax layers also take a whole batch, so you can often drop the map.
    sign: The path in the message ends in `mean` or `var`.
    when:
      - {text: '[''batch_stats'']'}
      - text: ['[''mean'']', '[''var'']', .mean, .var]
        frames: flax/nnx
    example: |
      import jax.numpy as jnp
      from flax import nnx

      x = jnp.array([[1.0], [3.0]])

      # before
      norm = nnx.BatchNorm(1, rngs=nnx.Rngs(0))
      nnx.vmap(lambda m, x: m(x), in_axes=(None, 0))(norm, x)

      # after
      norm = nnx.BatchNorm(1, axis_name="batch", rngs=nnx.Rngs(0))
      y = nnx.vmap(lambda m, x: m(x), in_axes=(None, 0), axis_name="batch")(norm, x)
      assert jnp.allclose(y[:, 0], jnp.array([-1.0, 1.0]), atol=1e-3)
tags: [vmap]
backgroundTag: mapped-axis-mismatch
