id: orbax-is-a-namespace
repo: jax-ml/jax
slug: orbax-is-a-namespace
writtenBy: model
errorMessage: "Orbax is a namespace, and not a standalone package. For model checkpointing and exporting utilities, please install `orbax-checkpoint` and `orbax-export` respectively (instead of `orbax`)."
needs: pip and an old Flax
documentation: >-
  pip tried to install `orbax` 0.1.8, which refuses to install because Orbax was split into
  `orbax-checkpoint` and `orbax-export`. Flax 0.6.8 and some other packages still ask for the old
  name.
solutions:
  - cause: >-
      Something depends on `orbax` instead of `orbax-checkpoint`.
    fix: >-
      Change the name in your requirements; the import stays `orbax.checkpoint`. If Flax pulls it
      in, move to Flax 0.6.9 or later, and upgrade JAX along with it.
    install: flax>=0.6.9
references:
  - https://github.com/apache/tvm/pull/15421
  - https://github.com/alvarobartt/safejax/issues/32
tags: [installation]
backgroundTag: missing-dependency
