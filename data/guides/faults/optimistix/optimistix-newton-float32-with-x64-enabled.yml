id: optimistix-newton-float32-with-x64-enabled
repo: patrick-kidger/optimistix
slug: optimistix-newton-float32-with-x64-enabled
writtenBy: model
errorMessage: "`body_fun` must have the same input and output structure. Difference is:"
errorClass: ValueError
shared: true
package: optimistix
since: 0.0.10
fixedIn: 0.0.11
when: {frames: optimistix/_iterate.py, text: "diffsize=f64", paste: "diffsize=f32"}
documentation: >-
  With `jax_enable_x64` on, `Newton` and `Chord` started their record of the step's size in float64, which a float32
  problem then changed inside the loop.
workaround: >-
  Cast `y0` and your function's result to float64.
reproduction: |
  import jax
  import jax.numpy as jnp
  import optimistix as optx

  jax.config.update("jax_enable_x64", True)
  start = jnp.ones(2, dtype=jnp.float32)
  sol = optx.root_find(lambda y, args: y**2 - 4, optx.Newton(rtol=1e-4, atol=1e-4), start)
  assert jnp.allclose(sol.value, 2.0, atol=1e-3)
references:
  - https://github.com/patrick-kidger/optimistix/issues/155
  - https://github.com/patrick-kidger/optimistix/pull/156
tags: [solvers]
backgroundTag: known-bug
