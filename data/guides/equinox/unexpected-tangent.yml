id: unexpected-tangent
repo: patrick-kidger/equinox
slug: unexpected-tangent
writtenBy: model
errorMessage: "Unexpected tangent. {name} cannot be autodifferentiated."
errorClass: RuntimeError
documentation: >-
  A derivative was asked for with respect to a value that Equinox, or a library on it, has marked as having none. The
  message names the value. It is raised so that the gradient is not silently incomplete.
solutions:
  - cause: Under Diffrax's `BacksolveAdjoint`, the step size or the save times depend on what is differentiated.
    fix: >-
      Leave out `adjoint=`, since the default can differentiate with respect to those times. It keeps checkpoints, and so uses
      more memory. If only `dt0` depends on the parameters, `jax.lax.stop_gradient(dt0)` is enough.
    sign: The error comes from `diffeqsolve`, and mentions `filter_custom_vjp`.
    when: [{text: filter_custom_vjp, frames: diffrax}, {text: filter_custom_vjp, caller: diffeqsolve}]
    only: {text: filter_custom_vjp}
    example: |
      import diffrax as dfx
      import jax
      import jax.numpy as jnp

      term = dfx.ODETerm(lambda t, y, args: jnp.full_like(y, 3.0))

      def height(t, **options):
          saveat = dfx.SaveAt(ts=t[None])
          return dfx.diffeqsolve(term, dfx.Euler(), 0, 1, 0.5, 0.0, saveat=saveat, max_steps=4, **options).ys[0]

      # before
      jax.grad(height)(0.25, adjoint=dfx.BacksolveAdjoint())

      # after
      assert jnp.allclose(jax.grad(height)(0.25), 3.0)
  - cause: A differentiated value is passed to an `eqx.filter_custom_vjp` function after its first argument.
    fix: >-
      Put everything that needs a gradient into the first argument, as a tuple of arrays, and return a matching tuple from the backward
      rule. `jax.lax.stop_gradient` also ends the error, but drops that part of the gradient.
    sign: You wrote the function with the custom rule.
    only: {text: filter_custom_vjp}
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      # before
      product = eqx.filter_custom_vjp(lambda x, y: x * y)
      product.def_fwd(lambda perturbed, x, y: (x * y, None))
      product.def_bwd(lambda saved, g, perturbed, x, y: g * y)
      jax.grad(lambda x: product(x, x))(jnp.array(3.0))

      # after
      product = eqx.filter_custom_vjp(lambda xy: xy[0] * xy[1])
      product.def_fwd(lambda perturbed, xy: (xy[0] * xy[1], None))
      product.def_bwd(lambda saved, g, perturbed, xy: (g * xy[1], g * xy[0]))
      assert jax.grad(lambda x: product((x, x)))(jnp.array(3.0)) == 6.0
  - cause: The gradient reached the Jacobian that an implicit Diffrax solver keeps for itself.
    fix: >-
      Switch to an explicit solver such as `diffrax.Dopri5()`, which has no such Jacobian but is slow on stiff equations.
      The failure was reported as a bug of `Kvaerno3` in 2023, so try the newest Diffrax too.
    sign: The message names `jac_f` or `jac_k`.
    when: {text: [jac_f, jac_k]}
    only: {text: [jac_f, jac_k]}
  - cause: Some other input that is treated as a setting is computed from the parameters.
    fix: >-
      Compute the named input from constants. Wrap it in `jax.lax.stop_gradient` only if the exact result does not depend on
      it, as with a tolerance or a first guess.
    only: {unless: {text: [filter_custom_vjp, jac_f, jac_k]}}
references:
  - https://github.com/patrick-kidger/diffrax/issues/284
tags: [autodiff]
backgroundTag: not-differentiable
