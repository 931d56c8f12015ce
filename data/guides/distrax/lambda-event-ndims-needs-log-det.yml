id: "cb53a4cd665f"
repo: google-deepmind/distrax
slug: lambda-event-ndims-needs-log-det
writtenBy: model
errorMessage: "When log det Jacobian functions are unspecified, you must leave `event_ndims_in` and `event_ndims_out`\
  \ unspecified; they will default to 0."
errorClass: ValueError
documentation: >-
  Without a function for the log-determinant, `Lambda` differentiates your function one scalar at a time.
  That is valid only for elementwise maps, so it refuses to be told about event axes.
solutions:
  - cause: >-
      `event_ndims_in` is set to make an elementwise function act on vectors.
    fix: >-
      Leave it out and wrap the result: `distrax.Block(distrax.Lambda(f), 1)`. A function that mixes components
      needs `event_ndims_in` together with its own inverse and log-determinants.
    example: |
      import distrax
      import jax.numpy as jnp

      # before
      bijector = distrax.Lambda(jnp.exp, event_ndims_in=1)

      # after
      bijector = distrax.Block(distrax.Lambda(jnp.exp), 1)
      assert jnp.allclose(bijector.forward_log_det_jacobian(jnp.array([1.0, 2.0])), 3.0)
tags: [bijectors]
backgroundTag: conflicting-arguments
