id: "3cc1cf73ffbb"
repo: jax-ml/jax
slug: jit-unexpected-keyword-argument
writtenBy: model
errorMessage: "jit() got an unexpected keyword argument '{name}'"
errorClass: TypeError
documentation: >-
  `jax.jit` in the installed release has no option with the quoted name. Its options have changed in
  both directions: `donate_argnames` needs JAX 0.4.14 or newer, while `in_axis_resources`,
  `out_axis_resources` and `abstracted_axes` have been removed.
triggerScenarios: >-
  A library such as Keras 3 passes an option that an old JAX lacks, or old code passes one that is
  gone. The keyword may also be misspelt, or meant for your function rather than for `jax.jit`.
solutions:
  - >-
    Use the spelling that `help(jax.jit)` shows for your release: `in_shardings` and `out_shardings`
    for the `axis_resources` pair, and the plural in `static_argnames`. If the keyword is
    `donate_argnames`, your JAX is too old, so upgrade `jax` and `jaxlib`.
  - >-
    On a JAX that cannot be upgraded, `donate_argnums` donates the same arguments by position.
  - >-
    Give your function's own keywords to the jitted function: `jax.jit(f)(x, scale=2)`.
  - >-
    If the keyword is `abstracted_axes`, delete it, or upgrade the library that passes it. Each
    input shape is then compiled separately.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np

  sharding = jax.sharding.NamedSharding(jax.sharding.Mesh(np.array(jax.devices()), ("x",)), jax.P("x"))

  # before
  total = jax.jit(jnp.sum, in_axis_resources=sharding)

  # after
  total = jax.jit(jnp.sum, in_shardings=sharding)
  assert total(jnp.arange(4)) == 6
references:
  - https://github.com/keras-team/keras/issues/18943
tags: [jit, installation]
backgroundTag: version-mismatch
