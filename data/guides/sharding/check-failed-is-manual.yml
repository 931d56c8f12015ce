id: "a0c8ae4ab620"
repo: jax-ml/jax
slug: check-failed-is-manual
writtenBy: model
errorMessage: "Check failed: !IsManual()"
needs: an affected release of XLA
documentation: >-
  XLA asked how a value is tiled across devices, but the value is inside a `shard_map`, where your
  code does the splitting. The failed check aborts the process, so Python cannot catch it. It is a
  compiler bug and not a rule that you broke.
triggerScenarios: >-
  It has been reported for `shard_map` on a mesh with `Explicit` axes, in JAX 0.6.
solutions:
  - fix: >-
      Upgrade `jax` and `jaxlib`, since the support for mixing these sharding modes has changed with
      each release.
    install: jax
  - >-
    Try the same function on a mesh with `Auto` axes, with `shard_map` manual over all of them.
  - >-
    To find the call that crashes, run Python with `-X faulthandler`, which prints the stack on an
    abort.
references:
  - https://github.com/jax-ml/jax/issues/29162
tags: [shard-map, xla]
backgroundTag: internal-invariant
