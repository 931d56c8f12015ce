id: multisteps-branches-differ-for-mixed-precision
repo: google-deepmind/optax
slug: multisteps-branches-differ-for-mixed-precision
writtenBy: model
errorMessage: "true_fun and false_fun output must have identical types, got"
errorClass: TypeError
shared: true
package: optax
since: 0.1.8
fixedIn: 0.2.4
when: {frames: [optax/transforms/_accumulation.py, optax/_src/wrappers.py], caller: "new_updates, new_state = lax.cond"}
documentation: >-
  `optax.MultiSteps` failed when the gradients or the inner optimizer's updates had another dtype than the parameters,
  as with `bfloat16` weights and `float32` gradients. Its branch for a skipped step kept the parameters' dtype.
workaround: >-
  Call `init` and `update` with `float32` copies of the parameters and gradients. `optax.apply_updates` casts the
  result back.
reproduction: |
  import jax.numpy as jnp
  import optax

  params = jnp.zeros(2, jnp.bfloat16)
  tx = optax.MultiSteps(optax.sgd(0.5), every_k_schedule=2)
  state = tx.init(params)
  for size in (1.0, 3.0):
      step, state = tx.update(jnp.full(2, size, jnp.float32), state, params)
  assert step.tolist() == [-1.0, -1.0]
references:
  - https://github.com/google-deepmind/optax/commit/ff0b965431f26f6c72d884b2610c5749ad541b87
  - https://github.com/google-deepmind/optax/issues/1038
tags: [optimizers]
backgroundTag: known-bug
