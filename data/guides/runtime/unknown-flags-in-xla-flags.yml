id: "bb6c920a1b2d"
repo: jax-ml/jax
slug: unknown-flags-in-xla-flags
writtenBy: model
errorMessage: "Unknown flags in XLA_FLAGS: {flags}"
wordings:
  - "Unknown flag in XLA_FLAGS: {flag}"
needs: a process that can be left to abort
documentation: >-
  XLA parses the `XLA_FLAGS` environment variable when a backend starts and ends the whole process
  on a flag that it does not know. No Python exception is raised, so a notebook shows only a dead
  kernel. The hint about `TF_XLA_FLAGS` that may follow is meant for TensorFlow.
triggerScenarios: >-
  A tuning flag from an older guide or container image has been removed from XLA. A TPU flag was put
  in this variable. Or a copied flag begins with a typographic dash.
solutions:
  - >-
    Delete the listed flags from `XLA_FLAGS`. If you did not set them, search your launch script,
    Dockerfile and imported packages for that name.
  - >-
    Move flags that begin with `--xla_tpu_` to `LIBTPU_INIT_ARGS`.
  - >-
    Retype the flag with two plain hyphens, and separate flags with spaces.
references:
  - https://github.com/jax-ml/jax/issues/15616
  - https://github.com/jax-ml/jax/issues/13148
tags: [xla, config]
backgroundTag: invalid-configuration
