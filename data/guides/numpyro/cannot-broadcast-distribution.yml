id: "8daef5115a22"
repo: pyro-ppl/numpyro
slug: cannot-broadcast-distribution
writtenBy: model
errorMessage: "Cannot broadcast distribution of shape {existing_shape} to shape {new_shape}"
errorClass: ValueError
compare: broadcast
documentation: >-
  `expand`, which plates also call, repeats a distribution by broadcasting its batch shape from the
  right. It cannot change an axis that already has a size above 1.
solutions:
  - cause: The new shape does not end with the distribution's existing batch shape.
    fix: >-
      Give the whole shape, with new axes on the left: `d.expand([4, 3])` for a batch of 3.
      `d.expand_by([4])` takes only the new axes. If the 3 values form one draw, call `.to_event(1)`
      first.
    example: |
      import jax.numpy as jnp
      import numpyro.distributions as dist

      d = dist.Normal(jnp.arange(3.0), 1.0)

      # before
      rows = d.expand([4])

      # after
      rows = d.expand([4, 3])
      assert rows.mean.tolist() == [[0.0, 1.0, 2.0]] * 4
tags: [distributions]
backgroundTag: numpyro-distributions
