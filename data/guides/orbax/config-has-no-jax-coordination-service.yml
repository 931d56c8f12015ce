id: config-has-no-jax-coordination-service
repo: google/orbax
slug: config-has-no-jax-coordination-service
writtenBy: model
errorMessage: "'Config' object has no attribute 'jax_coordination_service'"
errorClass: AttributeError
needs: an old release
documentation: >-
  An early Orbax reads JAX's `jax_coordination_service` option on every `CheckpointManager.save`,
  and JAX has since removed it. `orbax-checkpoint` reads it up to 0.3.1.
solutions:
  - cause: An Orbax from early 2023 runs with a newer JAX.
    fix: >-
      Upgrade `orbax-checkpoint`. If the old `orbax` package is installed as well, uninstall both
      first, because the two write to the same folder.
    install: orbax-checkpoint>0.3.1
references:
  - https://github.com/google/orbax/issues/567
tags: [installation]
backgroundTag: version-mismatch
