id: "b97eb8859fbd"
repo: jax-ml/jax
slug: sharding-rule-not-implemented
writtenBy: model
errorMessage: "sharding rule for {prim.name} is not implemented. Please file a bug at https://github.com/jax-ml/jax/issues. You can work around this error by dropping that operation into full auto sharding mode via: `jax.experimental.shard.auto_axes(fun, out_shardings=...)`"
errorClass: ShardingTypeError
needs: a release that lacks the rule
documentation: >-
  On a mesh with `Explicit` axes, every operation needs a rule that gives the sharding of its result.
  This release has none for the primitive named.
solutions:
  - cause: >-
      A later release supports the operation, as it does `jnp.repeat` with an array of counts.
    fix: >-
      Upgrade JAX, and run the same code again.
    install: jax
  - cause: >-
      No release has a rule for the operation yet.
    fix: >-
      Wrap the step as `jax.sharding.auto_axes(f, out_sharding=spec)`, so that the compiler chooses the
      shardings inside it. Older releases have that function in the module that the message names.
      Building the mesh with `AxisType.Auto` axes does the same for the whole program.
references:
  - https://github.com/jax-ml/jax/issues/28538
tags: [sharding]
backgroundTag: sharding-mismatch
