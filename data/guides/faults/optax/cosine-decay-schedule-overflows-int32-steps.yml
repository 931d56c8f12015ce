id: cosine-decay-schedule-overflows-int32-steps
repo: google-deepmind/optax
slug: cosine-decay-schedule-overflows-int32-steps
writtenBy: model
errorMessage: "An overflow was encountered while parsing an argument to a jitted computation, whose argument path is {path}."
errorClass: OverflowError
shared: true
package: optax
since: 0.0.5
fixedIn: 0.2.4
when: {frames: optax, function: schedule, caller: "jnp.minimum(count, decay_steps)"}
documentation: >-
  `cosine_decay_schedule` passed `decay_steps` to JAX as an integer, which fails from 2**31 on, as when a schedule
  counts tokens or samples.
workaround: >-
  Give `decay_steps` as a float, such as `3e9`.
reproduction: |
  import jax
  import jax.numpy as jnp
  import optax

  schedule = optax.cosine_decay_schedule(1.0, decay_steps=4_000_000_000)
  assert jnp.allclose(jax.jit(schedule)(2_000_000_000), 0.5, atol=1e-4)
references:
  - https://github.com/google-deepmind/optax/commit/ca3fb6ae8a6575808d4450ec4d46ca6357265acc
tags: [schedules]
backgroundTag: known-bug
