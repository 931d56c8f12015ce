id: "b2bbc01a7bd8"
repo: jax-ml/jax
slug: custom-vjp-bwd-output-structure
writtenBy: model
errorMessage: "Custom VJP bwd rule must produce an output with the same container (pytree) structure as the args tuple of the primal function, and in particular must produce a tuple of length equal to the number of arguments to the primal function, but got bwd output structure {got} for primal input structure {expected}."
wordings:
  - "Custom VJP rule must produce an output with the same container (pytree) structure as the args tuple of the primal function, and in particular must produce a tuple of length equal to the number of arguments to the primal function, but got VJP output structure {got} for primal input structure {expected}."
errorClass: TypeError
compare: trees
symptoms:
  - custom backward pass returns the wrong number of gradients
  - hand-written gradient fails with several inputs
  - my own backward function returns one array and is rejected
documentation: >-
  The backward rule of a `jax.custom_vjp` did not return a tuple with one cotangent (gradient) per
  argument, each with its argument's pytree structure. The first structure in the message is what it
  returned and the second is what was needed. `PyTreeDef(*)` is a bare array, and `PyTreeDef((*,))`
  is a tuple of one.
triggerScenarios: >-
  A bare gradient for a function of one argument. No entry for an argument that needs no gradient,
  or for one left at its default. An extra entry for an argument in `nondiff_argnums`.
solutions:
  - cause: The backward rule returns too few or too many gradients.
    fix: >-
      Return one entry for each argument, in their order, and none for those in `nondiff_argnums`.
      Arguments left at their default count too. `None` is a zero gradient, so use it only for what is
      never differentiated. A dictionary argument needs a dictionary with the same keys.
    sign: The structure that the rule returned is a container, but not that of the arguments.
    when: {text: output structure PyTreeDef(, unless: {text: output structure PyTreeDef(*) for}}
    example: |
      import jax

      @jax.custom_vjp
      def reverse(x, strength):
          return x

      def forward(x, strength):
          return x, strength

      # before
      reverse.defvjp(forward, lambda strength, g: (-strength * g,))
      jax.grad(reverse)(1.0, 0.5)

      # after
      reverse.defvjp(forward, lambda strength, g: (-strength * g, None))
      assert jax.grad(reverse)(1.0, 0.5) == -0.5
  - cause: The backward rule returns a bare array.
    fix: >-
      Return a tuple with one entry for each argument. For a single argument, write `return
      (grad,)`, with the comma.
    sign: The first structure is `PyTreeDef(*)`.
    when: {text: "output structure PyTreeDef(*) for"}
    example: |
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
