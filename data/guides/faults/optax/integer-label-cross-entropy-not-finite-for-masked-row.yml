id: integer-label-cross-entropy-not-finite-for-masked-row
repo: google-deepmind/optax
slug: integer-label-cross-entropy-not-finite-for-masked-row
writtenBy: model
title: optax.softmax_cross_entropy_with_integer_labels is infinite or NaN for a row that where masks out
package: optax
since: 0.2.4
fixedIn: 0.2.6
documentation: >-
  When `where` was false for all classes of an example, as for padding, `softmax_cross_entropy_with_integer_labels`
  took the logarithm of an empty sum. That example's loss was not finite, where it should be 0.
workaround: >-
  Leave `where` out for such rows, and mask the losses afterwards: `jnp.where(keep, losses, 0.0)`.
reproduction: |
  import jax.numpy as jnp
  import optax

  keep = jnp.array([[True, True], [False, False]])
  loss = optax.softmax_cross_entropy_with_integer_labels(jnp.zeros((2, 2)), jnp.array([0, 0]), where=keep)
  assert jnp.allclose(loss, jnp.array([jnp.log(2.0), 0.0])), f"the losses are {loss}"
references:
  - https://github.com/google-deepmind/optax/issues/1335
  - https://github.com/google-deepmind/optax/pull/1336
tags: [losses]
backgroundTag: known-bug
