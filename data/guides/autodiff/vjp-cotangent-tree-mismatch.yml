id: "ffc0ddcf78ff"
repo: jax-ml/jax
slug: vjp-cotangent-tree-mismatch
writtenBy: model
errorMessage: "unexpected tree structure.\n\nThe argument to a VJP function returned by `jax.vjp` must match the pytree\nstructure of the differentiated function {function}.\n\nBut the tree structures differ:\n{differences}"
wordings:
  - "unexpected tree structure of argument to vjp function: got {got}, but expected to match {expected}"
  - "Tree structure of cotangent input {got}, does not match structure of primal output {expected}."
errorClass: ValueError
documentation: >-
  The backward function from `jax.vjp` needs a cotangent for every array that the original function
  returned, in the same containers. Your argument is nested differently from that output.
triggerScenarios: >-
  A function that returns `(loss, metrics)` while only the loss gets a cotangent. A list where the
  output was a tuple. A single cotangent wrapped in a tuple.
solutions:
  - fix: >-
      If the second output is only for reporting, pass `has_aux=True` to `jax.vjp`. It then returns
      three things, and the backward function wants a cotangent for the first output alone. Otherwise
      mirror the output with `jax.tree.map(jnp.zeros_like, out)` and set the entries that should
      contribute.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def loss(w):
      return w ** 2, {"size": jnp.abs(w)}

  # before
  out, pullback = jax.vjp(loss, 3.0)
  pullback(1.0)

  # after
  out, pullback, metrics = jax.vjp(loss, 3.0, has_aux=True)
  assert pullback(1.0)[0] == 6.0
tags: [autodiff, pytrees]
backgroundTag: pytree-structure-mismatch
