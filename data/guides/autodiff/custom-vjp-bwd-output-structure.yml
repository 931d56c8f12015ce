id: "b2bbc01a7bd8"
repo: jax-ml/jax
slug: custom-vjp-bwd-output-structure
writtenBy: model
errorMessage: "Custom VJP bwd rule must produce an output with the same container (pytree) structure as the args tuple of the primal function, and in particular must produce a tuple of length equal to the number of arguments to the primal function, but got bwd output structure {got} for primal input structure {expected}."
wordings:
  - "Custom VJP rule must produce an output with the same container (pytree) structure as the args tuple of the primal function, and in particular must produce a tuple of length equal to the number of arguments to the primal function, but got VJP output structure {got} for primal input structure {expected}."
errorClass: TypeError
documentation: >-
  The backward rule has to return a tuple with one gradient per argument of the decorated function,
  each nested like its argument. The first structure in the message is what it returned and the
  second is what was needed. `PyTreeDef(*)` is a bare array, and `PyTreeDef((*,))` is a tuple of
  one.
triggerScenarios: >-
  A bare gradient for a function of one argument. No entry for an argument that needs no gradient,
  or for one left at its default. An extra entry for an argument in `nondiff_argnums`.
solutions:
  - >-
    Return a tuple with one entry for each argument, using `None` where there is no gradient. For a
    single argument, write `return (grad,)`.
  - >-
    Leave out the entries for arguments listed in `nondiff_argnums`.
  - >-
    For an argument that is a dictionary or dataclass, build its gradient with `jax.tree.map` over
    that argument so that the containers agree.
exampleFix: |
  import jax
  import jax.numpy as jnp

  @jax.custom_vjp
  def straight_through_round(x):
      return jnp.round(x)

  def forward(x):
      return jnp.round(x), None

  # before
  straight_through_round.defvjp(forward, lambda _, g: g)
  jax.grad(straight_through_round)(0.3)

  # after
  straight_through_round.defvjp(forward, lambda _, g: (g,))
  assert jax.grad(straight_through_round)(0.3) == 1.0
references:
  - https://github.com/jax-ml/jax/issues/4673
tags: [autodiff, pytrees]
backgroundTag: custom-derivative-contract
