id: scan-fails-under-compile-time-eval-empty2
repo: jax-ml/jax
slug: scan-fails-under-compile-time-eval-empty2
writtenBy: model
errorMessage: "Evaluation rule for 'empty2' not implemented"
errorClass: NotImplementedError
shared: true
package: jax
since: 0.7.2
fixedIn: 0.8.0
when: {text: empty2}
documentation: >-
  Under `jax.ensure_compile_time_eval`, a `lax.scan` or `lax.map` with outputs failed, because the primitive that
  allocates them could not be run eagerly. A `pure_callback` with `vmap_method='sequential'` uses such a loop.
workaround: >-
  Run the loop outside the `ensure_compile_time_eval` block.
reproduction: |
  import jax
  import jax.numpy as jnp

  with jax.ensure_compile_time_eval():
      squares = jax.lax.map(jnp.square, jnp.arange(4))
  assert squares.tolist() == [0, 1, 4, 9]
references:
  - https://github.com/jax-ml/jax/issues/32404
tags: [control-flow]
backgroundTag: known-bug
