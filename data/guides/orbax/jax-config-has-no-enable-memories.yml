id: jax-config-has-no-enable-memories
repo: google/orbax
slug: jax-config-has-no-enable-memories
writtenBy: model
errorMessage: "module 'jax._src.config' has no attribute 'enable_memories'"
errorClass: AttributeError
needs: an old release
documentation: >-
  The installed Orbax reads a private JAX option while saving, and JAX has not had it since 0.5.1.
  Orbax 0.5.21 to 0.10.2 do so.
solutions:
  - cause: A project pins an old Orbax, and JAX is newer.
    fix: >-
      Upgrade `orbax-checkpoint` past 0.10.2. If the project needs its pinned Orbax, JAX has to go
      back to the release that it was written for.
    install: orbax-checkpoint>0.10.2
references:
  - https://github.com/thorben-frank/mlff/issues/36
tags: [installation]
backgroundTag: version-mismatch
