id: "87f7eee8c9fc"
repo: jax-ml/jax
slug: jit-options-are-keyword-only
writtenBy: model
errorMessage: "jit() takes from 0 to 1 positional arguments but {count} were given"
wordings:
  - "jit() takes 1 positional argument but {count} were given"
  - "jax.jit: passing optional arguments by position is deprecated.  Pass them by keyword to silence this warning."
errorClass: TypeError
documentation: >-
  `jax.jit` accepts only the function by position. Its options must be named, and the function's own
  arguments belong in a second call.
triggerScenarios: >-
  Old code writes `jax.jit(f, (1,))` for static arguments, or `jax.jit(f, x)` is written for
  `jax.jit(f)(x)`.
solutions:
  - fix: >-
      Name the option, as in `jax.jit(f, static_argnums=1)`. If the extra values are inputs of the
      function, pass them to what `jax.jit` returns.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def repeat(x, times):
      return jnp.tile(x, times)

  # before
  jax.jit(repeat, (1,))

  # after
  assert jax.jit(repeat, static_argnums=(1,))(jnp.array([7]), 2).tolist() == [7, 7]
references:
  - https://github.com/aesara-devs/aesara/pull/393
tags: [jit, deprecations]
backgroundTag: wrong-argument-type
