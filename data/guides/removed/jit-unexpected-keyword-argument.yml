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
  - cause: The keyword is misspelt, or meant for your own function.
    fix: >-
      Use the spelling that `help(jax.jit)` shows, such as the plurals `static_argnums` and
      `static_argnames`. Give your own keywords to the jitted function: `jax.jit(f)(x, scale=2)`.
    sign: The name is close to a real option, or is a parameter of your function.
    example: |
      import jax
      import jax.numpy as jnp

      def ramp(n):
          return jnp.arange(n)

      # before
      jax.jit(ramp, static_argnum=0)(3)

      # after
      assert jax.jit(ramp, static_argnums=0)(3).tolist() == [0, 1, 2]
  - cause: The code uses the old names of the sharding options.
    fix: Rename `in_axis_resources` to `in_shardings` and `out_axis_resources` to `out_shardings`.
    sign: The keyword ends in `axis_resources`.
    when: {text: [argument 'in_axis_resources', argument 'out_axis_resources']}
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      sharding = jax.sharding.NamedSharding(jax.sharding.Mesh(np.array(jax.devices()), ("x",)), jax.P("x"))

      # before
      total = jax.jit(jnp.sum, in_axis_resources=sharding)

      # after
      total = jax.jit(jnp.sum, in_shardings=sharding)
      assert total(jnp.arange(4)) == 6
  - cause: The installed JAX is older than 0.4.14.
    fix: >-
      On this JAX, `donate_argnums` donates the same arguments by position. For `donate_argnames`,
      upgrade `jax` and jaxlib.
    sign: The keyword is `donate_argnames`.
    when: {text: [argument 'donate_argnames']}
    needs: JAX 0.4.13 or older
  - cause: The code passes `abstracted_axes`, which JAX 0.8.2 removed.
    fix: >-
      Delete the keyword, or upgrade the library that passes it. Each input shape is then compiled
      separately.
    sign: The keyword is `abstracted_axes`.
    when: {text: [argument 'abstracted_axes'], unless: {frames: flax}}
    example: |
      import jax
      import jax.numpy as jnp

      # before
      total = jax.jit(jnp.sum, abstracted_axes=("n",))

      # after
      total = jax.jit(jnp.sum)
      assert (total(jnp.ones(2)), total(jnp.ones(5))) == (2.0, 5.0)
  - cause: >-
      `nnx.jit` passes `abstracted_axes` to a JAX that has dropped it, whether or not you set it.
    fix: >-
      Upgrade Flax; your own code needs no change, unless it sets that option.
    sign: >-
      The keyword is `abstracted_axes`, and the call is Flax's.
    when: {text: [argument 'abstracted_axes'], frames: flax}
    only: {text: [argument 'abstracted_axes']}
    install: flax>=0.12.2
references:
  - https://github.com/google/flax/issues/5148
  - https://github.com/keras-team/keras/issues/18943
tags: [jit, installation]
backgroundTag: version-mismatch
