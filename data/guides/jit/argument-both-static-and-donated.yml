id: "e5c644300f1e"
repo: jax-ml/jax
slug: argument-both-static-and-donated
writtenBy: model
errorMessage: "static_argnames and donate_argnames cannot intersect. Argument names {out} appear in both static_argnames and donate_argnames"
wordings:
  - "`static_argnums` {static_argnums} and `donate_argnums` {donate_argnums} cannot intersect."
errorClass: ValueError
documentation: >-
  The arguments listed are marked both static and donated. A static argument becomes part of the
  compiled program and has no device buffer to give away. JAX turns positions into names first, so
  this also appears if you wrote `static_argnums` and `donate_argnums`.
triggerScenarios: >-
  A parameter such as `self` or a configuration was added at the front, and only one of the two
  lists of positions was updated.
solutions:
  - fix: >-
      Donate only the arrays that the call replaces, and mark only settings as static.
      `static_argnames` and `donate_argnames` keep that right when parameters move. Or remove the
      donation. The only cost is that the input's memory is not reused for the output.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def decay(rate, params):
      return rate * params

  # before
  step = jax.jit(decay, static_argnums=0, donate_argnums=0)

  # after
  step = jax.jit(decay, static_argnames="rate", donate_argnames="params")
  assert step(0.5, jnp.array([2.0, 4.0])).tolist() == [1.0, 2.0]
tags: [jit]
backgroundTag: conflicting-arguments
