id: sigmoid-cross-entropy-rejects-python-label
repo: google-deepmind/optax
slug: sigmoid-cross-entropy-rejects-python-label
writtenBy: model
errorMessage: "'{type}' object has no attribute 'astype'"
errorClass: AttributeError
shared: true
package: optax
since: 0.1.5
fixedIn: 0.2.5
when: {frames: optax, function: [sigmoid_binary_cross_entropy, sigmoid_focal_loss], text: [float, int, bool]}
documentation: >-
  `sigmoid_binary_cross_entropy` and `sigmoid_focal_loss` called `astype` on the labels, which fails for a Python
  number, such as the constant label of a discriminator's loss.
workaround: >-
  Pass the label as an array: `jnp.asarray(1.0)` or `jnp.ones_like(logits)`.
reproduction: |
  import jax.numpy as jnp
  import optax

  loss = optax.sigmoid_binary_cross_entropy(jnp.zeros(3), 1.0)
  assert jnp.allclose(loss, jnp.log(2.0))
references:
  - https://github.com/google-deepmind/optax/commit/596a101a4d0958848b50d121bc5b139cae788035
tags: [losses]
backgroundTag: known-bug
