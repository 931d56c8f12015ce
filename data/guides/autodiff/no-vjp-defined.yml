id: "3298cb95ce7b"
repo: jax-ml/jax
slug: no-vjp-defined
writtenBy: model
errorMessage: "No VJP defined for custom_vjp function {name} using defvjp."
wordings:
  - "No VJP defined for custom_vjp function {self.f.__name__} using defvjp or defremat."
errorClass: AttributeError
documentation: >-
  `jax.custom_vjp` creates a function that is incomplete until its forward and backward rules are
  attached. This one was called first. The check applies to every call, whether or not a gradient is
  taken.
triggerScenarios: >-
  A missing `defvjp` line. Rerunning the notebook cell that defines the function without the cell
  that attaches the rules.
solutions:
  - cause: The function was called before `defvjp` attached its rules.
    fix: >-
      Call `f.defvjp(forward, backward)` straight after the definitions and before any use of `f`. If
      JAX's own derivative will do, remove the decorator.
exampleFix: |
  import jax
  import jax.numpy as jnp

  @jax.custom_vjp
  def binarize(x):
      return jnp.sign(x)

  # before
  binarize(0.4)

  # after
  binarize.defvjp(lambda x: (binarize(x), None), lambda _, g: (g,))
  assert jax.value_and_grad(binarize)(0.4) == (1.0, 1.0)
tags: [autodiff]
backgroundTag: custom-derivative-contract
