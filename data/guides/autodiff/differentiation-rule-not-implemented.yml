id: "86811c575308"
repo: jax-ml/jax
slug: differentiation-rule-not-implemented
writtenBy: model
errorMessage: "Differentiation rule for '{primitive}' not implemented"
wordings:
  - "Forward-mode differentiation rule for '{primitive}' not implemented"
  - "The differentiation rules for the Schur factorization have not been implemented."
errorClass: NotImplementedError
symptoms:
  - operation has no gradient
  - cannot backpropagate through pmax or pmin
  - grad of a matrix square root fails
  - this op is not differentiable in JAX
documentation: >-
  A value being differentiated reached a primitive (a low-level JAX operation) that has no
  differentiation rule. The quoted name is that primitive, which the function you called may use
  internally: `jax.scipy.linalg.sqrtm` reports `schur`, for instance. Forward and reverse mode both
  start from this rule, so changing mode does not help.
triggerScenarios: >-
  An operation that JAX has no derivative for, such as `jax.lax.pmax` or the Schur decomposition. A
  primitive from another library, or your own, that was only written for the forward computation. An
  old release that predates the rule.
commonSituations: >-
  Subtracting a cross-device maximum in a softmax. Matrix square roots in a loss.
solutions:
  - cause: The primitive has no differentiation rule in this release of JAX or of its library.
    fix: >-
      Upgrade, since rules are added over time, or wrap the call in `jax.custom_jvp` and supply the
      derivative. If no gradient should flow through it, apply `jax.lax.stop_gradient` to its
      inputs.
    sign: The quoted name belongs to an extension or to a primitive of your own.
    example: |
      import jax
      from jax.extend.core import Primitive

      cube_p = Primitive("cube")
      cube_p.def_impl(lambda x: x**3)
      cube_p.def_abstract_eval(lambda x: x)

      # before
      jax.grad(cube_p.bind)(2.0)

      # after
      cube = jax.custom_jvp(lambda x: cube_p.bind(x))
      cube.defjvps(lambda dx, out, x: 3 * x**2 * dx)
      assert jax.grad(cube)(2.0) == 12.0
  - cause: A maximum or minimum across devices is differentiated.
    fix: >-
      If it only stabilises a softmax, write `jax.lax.pmax(jax.lax.stop_gradient(x), name)`;
      wrapping the output is too late. If the loss really depends on it, use `jax.lax.all_gather(x,
      name).max(axis=0)`.
    sign: The quoted name is `pmax` or `pmin`.
    when: {text: ["'pmax'", "'pmin'"]}
    example: |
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
  - cause: A matrix function such as `jax.scipy.linalg.sqrtm` uses the Schur decomposition.
    fix: >-
      For a symmetric positive definite matrix, take `jnp.linalg.eigh` and apply the function to the
      eigenvalues. That gradient is NaN where eigenvalues repeat, as for the identity. Other
      matrices need a rule of your own, with `jax.custom_jvp`: `eigh` symmetrises them without a
      warning.
    sign: The message names `schur`.
    when: {text: schur}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.scipy.linalg import sqrtm

      cov = jnp.diag(jnp.array([1.0, 4.0]))

      # before
      jax.grad(lambda a: jnp.trace(sqrtm(a)).real)(cov)

      # after
      def root(a):
          values, vectors = jnp.linalg.eigh(a)
          return (vectors * jnp.sqrt(values)) @ vectors.T

      slope = jax.grad(lambda a: jnp.trace(root(a)))(cov)
      assert jnp.allclose(slope, jnp.diag(jnp.array([0.5, 0.25])))
references:
  - https://github.com/jax-ml/jax/issues/38831
tags: [autodiff]
backgroundTag: missing-transformation-rule
