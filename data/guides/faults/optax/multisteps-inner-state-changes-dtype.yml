id: multisteps-inner-state-changes-dtype
repo: google-deepmind/optax
slug: multisteps-inner-state-changes-dtype
writtenBy: model
title: optax.MultiSteps changes the dtype of the inner optimizer's state on the first update
package: optax
since: 0.2.4
fixedIn: 0.2.7
documentation: >-
  With gradients of a wider dtype than the parameters, `MultiSteps` returned the inner state in the wider dtype, not
  in the one that `init` gave it. The state took more memory, and a jitted step compiled again.
workaround: >-
  Cast the gradients to the parameters' dtype before `update`.
reproduction: |
  import jax.numpy as jnp
  import optax

  params = jnp.zeros(2, jnp.bfloat16)
  tx = optax.MultiSteps(optax.sgd(0.1, momentum=0.9), every_k_schedule=2)
  _, state = tx.update(jnp.ones(2, jnp.float32), tx.init(params), params)
  dtype = state.inner_opt_state[0].trace.dtype
  assert dtype == jnp.bfloat16, f"the momentum became {dtype}"
references:
  - https://github.com/google-deepmind/optax/issues/1552
tags: [optimizers]
backgroundTag: known-bug
