id: muon-wrong-for-complex-gradients
repo: google-deepmind/optax
slug: muon-wrong-for-complex-gradients
writtenBy: model
title: optax.contrib.muon does not orthogonalize complex gradients, and its updates can blow up
package: optax
since: 0.2.5
fixedIn: 0.2.7
documentation: >-
  Muon's Newton-Schulz iteration multiplied a matrix by its transpose without conjugating it. For complex parameters
  the result was not orthogonal, and could grow to infinity or NaN.
workaround: >-
  There is none within Muon. Train the complex matrices with another optimizer, such as `optax.adam`.
reproduction: |
  import jax.numpy as jnp
  import optax

  def step(grads):
      tx = optax.contrib.muon(1.0)
      return tx.update(grads, tx.init(grads), jnp.zeros_like(grads))[0]

  grads = jnp.array([[2.0, 0.0], [0.0, 1.0]], jnp.complex64)
  found, expected = step(1j * grads), 1j * step(grads)
  assert jnp.allclose(found, expected, atol=1e-3), f"{found}, not {expected}"
references:
  - https://github.com/google-deepmind/optax/commit/17e3e7aebce6cbe14c5c9dd96ea0fd0a34f339ca
tags: [optimizers]
backgroundTag: known-bug
