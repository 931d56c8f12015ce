id: "b710e6485258"
repo: jax-ml/jax
slug: xmap-result-mapped-along-more-axes
writtenBy: model
errorMessage: "One of xmap results has an out_axes specification of {axes.user_repr}, but is actually mapped along more axes defined by this xmap call: {undeclared_axes_str}"
errorClass: TypeError
needs: a JAX that still has xmap
documentation: >-
  A result varies along a named axis that `out_axes` gives no position. GPT-J's `mesh-transformer-jax` meets this
  in `generate` from JAX 0.2.13 on.
solutions:
  - cause: A result keeps a named axis that `out_axes` leaves out.
    fix: >-
      Add the axis from the end of the message to `out_axes`, which gives the result one more dimension. If the
      parts should be combined, reduce over that name inside the function first.
  - cause: '`mesh-transformer-jax` runs on a newer JAX than the one that it was written for.'
    fix: >-
      Go back to the JAX that the project names, in a Python of 2021, with the jaxlib from its set-up script.
    sign: The extra axis is called `shard`.
    when: {text: 'xmap call: shard'}
    install: jax==0.2.12
references:
  - https://github.com/kingoflolz/mesh-transformer-jax/issues/34
  - https://github.com/jax-ml/jax/issues/6962
tags: [sharding]
backgroundTag: mapped-axis-mismatch
