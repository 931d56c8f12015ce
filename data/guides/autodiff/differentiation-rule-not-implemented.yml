id: "86811c575308"
repo: jax-ml/jax
slug: differentiation-rule-not-implemented
writtenBy: model
errorMessage: "Differentiation rule for '{primitive}' not implemented"
wordings:
  - "Forward-mode differentiation rule for '{primitive}' not implemented"
  - "The differentiation rules for the Schur factorization have not been implemented."
errorClass: NotImplementedError
documentation: >-
  A value being differentiated reached a low-level operation for which no derivative is registered.
  The quoted name is that primitive, which may lie below the function you called:
  `jax.scipy.linalg.sqrtm` reports `schur`, for instance. Forward and reverse mode both start from
  this rule, so changing mode does not help.
triggerScenarios: >-
  An operation that JAX has no derivative for, such as `jax.lax.pmax` or the Schur decomposition. A
  primitive from another library, or your own, that was only written for the forward computation. An
  old release that predates the rule.
commonSituations: >-
  Subtracting a cross-device maximum in a softmax. Matrix square roots in a loss.
solutions:
  - >-
    If the gradient need not flow through that operation, wrap its input in `jax.lax.stop_gradient`.
    Wrapping the output is too late. The result then counts as a constant, which is exact for a
    stabilising shift and wrong where the loss really depends on it.
  - >-
    Compute the same thing from differentiable parts. For the square root of a symmetric positive
    definite matrix, use `jnp.linalg.eigh` and take roots of the eigenvalues; that gradient needs
    the eigenvalues to be distinct.
  - >-
    Wrap the call in `jax.custom_jvp` or `jax.custom_vjp` and supply the derivative yourself.
  - >-
    Upgrade JAX, or the library that owns the primitive, since rules are added over time.
exampleFix: |
  import jax
  import jax.numpy as jnp

  logits = jnp.array([0.0, 0.0])

  def log_total(x, peak):
      return peak + jnp.log(jax.lax.psum(jnp.exp(x - peak), "shard"))

  # before
  def stable(x):
      return log_total(x, jax.lax.pmax(x, "shard"))

  jax.grad(lambda v: jax.vmap(stable, axis_name="shard")(v)[0])(logits)

  # after
  def stable(x):
      return log_total(x, jax.lax.pmax(jax.lax.stop_gradient(x), "shard"))

  slope = jax.grad(lambda v: jax.vmap(stable, axis_name="shard")(v)[0])(logits)
  assert jnp.allclose(slope, jnp.array([0.5, 0.5]))
references:
  - https://github.com/jax-ml/jax/issues/38831
tags: [autodiff]
backgroundTag: missing-transformation-rule
