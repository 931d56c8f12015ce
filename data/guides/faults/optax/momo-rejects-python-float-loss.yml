id: momo-rejects-python-float-loss
repo: google-deepmind/optax
slug: momo-rejects-python-float-loss
writtenBy: model
errorMessage: "'float' object has no attribute 'astype'"
errorClass: AttributeError
shared: true
package: optax
since: 0.2.5
fixedIn: 0.2.7
when: {frames: optax/contrib/_momo.py, function: update_fn}
documentation: >-
  `optax.contrib.momo` and `momo_adam` called `astype` on the loss given as `value`, which fails for a Python float.
workaround: >-
  Pass `value=jnp.asarray(loss)`.
reproduction: |
  import jax.numpy as jnp
  import optax

  params, grads, tx = jnp.ones(2), jnp.ones(2), optax.contrib.momo()
  expected, _ = tx.update(grads, tx.init(params), params, value=jnp.array(0.5))
  found, _ = tx.update(grads, tx.init(params), params, value=0.5)
  assert jnp.allclose(found, expected)
references:
  - https://github.com/google-deepmind/optax/issues/1500
tags: [optimizers]
backgroundTag: known-bug
