id: optimistix-bfgs-float32-with-x64-enabled
repo: patrick-kidger/optimistix
slug: optimistix-bfgs-float32-with-x64-enabled
writtenBy: model
errorMessage: "Symmetric matrices must have matching input and output structures. Got input structure {input} and output structure {output}."
errorClass: ValueError
wordings:
  - "Symmetric/Hermitian matrices must have matching input and output structures. Got input structure {input} and output structure {output}."
shared: true
package: optimistix
since: 0.0.11
fixedIn: 0.1.0
when: {frames: optimistix/_solver, function: _identity_pytree}
documentation: >-
  With `jax_enable_x64` on, `BFGS` made its first Hessian in float64 even for float32 parameters.
workaround: >-
  Cast `y0` to float64, and cast back to float32 inside your function if it needs that.
reproduction: |
  import jax
  import jax.numpy as jnp
  import optimistix as optx

  jax.config.update("jax_enable_x64", True)
  start = jnp.zeros(2, dtype=jnp.float32)
  sol = optx.minimise(lambda y, args: jnp.sum((y - 1) ** 2), optx.BFGS(rtol=1e-4, atol=1e-4), start)
  assert jnp.allclose(sol.value, 1.0, atol=1e-3)
references:
  - https://github.com/patrick-kidger/optimistix/issues/207
tags: [solvers]
backgroundTag: known-bug
