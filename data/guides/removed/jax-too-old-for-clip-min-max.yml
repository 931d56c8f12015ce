id: "a5529cd3f5f0"
repo: jax-ml/jax
slug: jax-too-old-for-clip-min-max
writtenBy: model
errorMessage: "clip() got an unexpected keyword argument 'max'"
wordings:
  - "clip() got an unexpected keyword argument 'min'"
errorClass: TypeError
documentation: >-
  The installed JAX is too old for the `min` and `max` keywords of `jnp.clip`. It has had them since
  JAX 0.4.27; before that they were `a_min` and `a_max`.
triggerScenarios: >-
  A recent BlackJAX or another library is installed next to an old JAX, such as one that came with a
  notebook image.
solutions:
  - cause: The calling code is newer than the installed JAX.
    fix: >-
      In your own code, pass the bounds by position, as in `jnp.clip(x, None, 1.0)`, which every
      release accepts. The keywords themselves take JAX 0.4.27 or newer.
    install: jax>=0.4.27
needs: a JAX older than 0.4.27
references:
  - https://github.com/jax-ml/bayeux/issues/54
tags: [numpy, installation]
backgroundTag: version-mismatch
