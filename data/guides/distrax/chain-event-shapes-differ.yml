id: "f5814b934091"
repo: google-deepmind/distrax
slug: chain-event-shapes-differ
writtenBy: model
errorMessage: "The chain of bijector event shapes are incompatible. Bijector {i} ({outer.name}) expects\
  \ events with {outer.event_ndims_in} dimensions, while Bijector {i+1} ({inner.name}) produces events\
  \ with {inner.event_ndims_out} dimensions."
errorClass: ValueError
documentation: >-
  `Chain` adds up the log-determinants of its members, so neighbours must agree on how many axes form
  an event. The numbers in the message are positions in your list, which is applied from last to first.
solutions:
  - cause: An elementwise bijector stands next to one that acts on vectors.
    fix: Put the elementwise one in `distrax.Block(bijector, 1)`.
    example: |
      import distrax
      import jax.numpy as jnp

      scale = distrax.DiagLinear(jnp.array([2.0, 3.0]))
      shift = distrax.ScalarAffine(shift=1.0)

      # before
      chain = distrax.Chain([shift, scale])

      # after
      chain = distrax.Chain([distrax.Block(shift, 1), scale])
      y, log_det = chain.forward_and_log_det(jnp.ones(2))
      assert y.tolist() == [3.0, 4.0] and jnp.allclose(log_det, jnp.log(6.0))
tags: [bijectors]
