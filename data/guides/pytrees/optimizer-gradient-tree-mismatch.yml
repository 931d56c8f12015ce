id: "763df13e4a3b"
repo: jax-ml/jax
slug: optimizer-gradient-tree-mismatch
writtenBy: model
errorMessage: "optimizer update function was passed a gradient tree that did not match the parameter tree structure with which it was initialized: parameter tree {tree} and grad tree {tree2}."
errorClass: TypeError
compare: trees
symptoms:
  - opt_update from example_libraries rejects my gradients
  - passed the result of value_and_grad to opt_update without unpacking
  - gradients are nested differently from the weights in stax training
documentation: >-
  An optimiser from `jax.example_libraries.optimizers` keeps state for each parameter and needs
  gradients nested exactly like the parameters that initialised it. Compare the two trees in the
  message, where each `*` is an array.
triggerScenarios: >-
  The pair from `jax.value_and_grad`, or from `has_aux=True`, is passed whole. The gradient was
  taken for another argument, or with `argnums=(0,)`, which adds a tuple around it.
solutions:
  - fix: >-
      Unpack the result and pass only the gradient for the parameters, as in `loss, grads =
      jax.value_and_grad(f)(params)`. If the parameters gained or lost entries, initialise the
      optimiser again. That resets momentum and other statistics.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.example_libraries import optimizers

  init, update, get_params = optimizers.sgd(0.25)
  state = init({"w": jnp.array(2.0)})
  loss_and_grad = jax.value_and_grad(lambda p: p["w"] ** 2)

  # before
  update(0, loss_and_grad(get_params(state)), state)

  # after
  loss, grads = loss_and_grad(get_params(state))
  assert get_params(update(0, grads, state))["w"] == 1.0
tags: [pytrees, autodiff]
backgroundTag: pytree-structure-mismatch
