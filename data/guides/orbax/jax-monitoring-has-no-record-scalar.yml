id: jax-monitoring-has-no-record-scalar
repo: google/orbax
slug: jax-monitoring-has-no-record-scalar
writtenBy: model
errorMessage: "module 'jax.monitoring' has no attribute 'record_scalar'"
errorClass: AttributeError
needs: an old release
documentation: >-
  The installed Orbax calls `jax.monitoring.record_scalar` during a save, and this JAX is too old to
  have it. `orbax-checkpoint` 0.11.24 still lets pip install it beside JAX 0.5. Colab had that pair
  in September 2025.
solutions:
  - cause: Orbax is too new for the installed JAX.
    fix: >-
      Upgrade JAX to 0.6.0 or later, together with any GPU plugin. To stay on JAX 0.5, take
      `orbax-checkpoint` back to 0.11.23 instead.
    install: jax>=0.6.0
references:
  - https://github.com/google/orbax/issues/2368
  - https://github.com/google-deepmind/mujoco_playground/issues/218
tags: [installation]
backgroundTag: version-mismatch
