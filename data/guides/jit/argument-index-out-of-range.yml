id: "20b0a0a4a5fc"
repo: jax-ml/jax
slug: argument-index-out-of-range
writtenBy: model
errorMessage: "Positional argument indices, e.g. for `static_argnums`, must have value greater than or equal to -len(args) and less than len(args), but got value {i} for len(args) == {num_args}."
errorClass: ValueError
documentation: >-
  An option that picks arguments by position names one that this call does not have. `static_argnums` is
  only the message's example: the same check serves `argnums` of `jax.jacfwd` and `jax.jacrev`, while
  `jax.grad` has a message of its own. `len(args)` counts positional arguments only, and positions start
  at 0.
triggerScenarios: >-
  The selected argument is passed by keyword or left at its default. Positions were counted from 1,
  or were not updated after `functools.partial` bound an argument.
solutions:
  - fix: >-
      Pass the selected argument by position, and make sure that its index is below the number of
      positional arguments. Or wrap the call in a function of just the argument that you
      differentiate, as in `jax.jacfwd(lambda w: model(x, w=w))(w)`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def model(x, w):
      return w * x

  x = jnp.array([1.0, 2.0])

  # before
  jax.jacfwd(model, argnums=1)(x, w=3.0)

  # after
  assert jax.jacfwd(model, argnums=1)(x, 3.0).tolist() == [1.0, 2.0]
tags: [jit, autodiff]
backgroundTag: static-argument-misuse
