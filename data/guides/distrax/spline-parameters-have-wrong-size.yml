id: "0aa7ee055e30"
repo: google-deepmind/distrax
slug: spline-parameters-have-wrong-size
writtenBy: model
errorMessage: "The last dimension of `params` must have size `3 * num_bins + 1` and `num_bins` must be\
  \ at least 1. Got size {params.shape[-1]}."
errorClass: ValueError
documentation: >-
  For each transformed scalar, a rational-quadratic spline takes a width and a height per bin and a slope
  per knot. That makes `3 * num_bins + 1` numbers, and Distrax infers the number of bins from the last
  axis.
solutions:
  - cause: The conditioner's output is flat, or is sized for another library's spline.
    fix: >-
      Produce `features * (3 * num_bins + 1)` outputs and reshape them to `(..., features, 3 * num_bins
      + 1)`. All zeros give the identity map, a good start for training.
    example: |
      import distrax
      import jax.numpy as jnp

      features, num_bins = 2, 4
      flat = jnp.zeros(features * (3 * num_bins + 1))

      # before
      spline = distrax.RationalQuadraticSpline(flat, 0.0, 1.0)

      # after
      spline = distrax.RationalQuadraticSpline(flat.reshape(features, -1), 0.0, 1.0)
      x = jnp.array([0.3, 0.8])
      assert spline.num_bins == 4 and jnp.allclose(spline.forward(x), x, atol=1e-5)
tags: [bijectors]
