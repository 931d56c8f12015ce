id: "09d58fd12bcd"
repo: jax-ml/jax
slug: keyword-arguments-not-resolved-to-positions
writtenBy: model
errorMessage: "The following keyword arguments could not be resolved to positions: {names}"
wordings:
  - "keyword arguments could not be resolved to positions"
errorClass: TypeError
documentation: >-
  `jax.custom_jvp` and `jax.custom_vjp` identify arguments by position, so they use the function's
  signature to convert keywords into positions. The listed names have no position in that signature.
triggerScenarios: >-
  A parameter declared after `*`, or collected by `**kwargs`. A decorated `functools.partial` whose
  bound keyword makes the later parameters keyword-only.
solutions:
  - fix: >-
      Declare the parameter as an ordinary positional one, and list it in `nondiff_argnums` if it is a
      static setting. Callers may still pass it by name. To keep a keyword-only interface, write an
      undecorated outer function that calls the decorated one by position.
exampleFix: |
  from functools import partial

  import jax
  import jax.numpy as jnp

  # before
  @jax.custom_jvp
  def snap(x, *, step):
      return step * jnp.round(x / step)

  snap.defjvp(lambda p, t: (snap(*p), t[0]))
  snap(0.6, step=0.5)

  # after
  @partial(jax.custom_jvp, nondiff_argnums=(1,))
  def snap(x, step):
      return step * jnp.round(x / step)

  snap.defjvp(lambda step, p, t: (snap(p[0], step), t[0]))
  assert jax.value_and_grad(snap)(0.6, step=0.5) == (0.5, 1.0)
tags: [autodiff]
backgroundTag: custom-derivative-contract
