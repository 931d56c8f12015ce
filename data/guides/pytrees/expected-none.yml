id: "f35df985ccb2"
repo: jax-ml/jax
slug: expected-none
writtenBy: model
errorMessage: "Expected None, got {value}.\n\nIn previous releases of JAX, flatten-up-to used to consider None to be a tree-prefix of non-None values. To obtain the previous behavior, you can usually write:\n  jax.tree.map(lambda x, y: None if x is None else f(x, y), a, b, is_leaf=lambda x: x is None)"
errorClass: ValueError
documentation: >-
  The first of two pytrees has `None` where the second has the value shown. To JAX, `None` is a
  container with nothing in it, so it matches only another `None`. Before 0.4.34 such positions were
  skipped, which is why older code fails after an upgrade; the `f` in the suggested line is
  whichever function you were mapping.
triggerScenarios: >-
  Gradients hold `None` for frozen or non-array fields and are combined with the complete model. A
  library release that relies on the old skipping runs on a newer JAX.
commonSituations: >-
  Passing an unfiltered Equinox model to an Optax `update`, where the value shown is often an
  activation function.
solutions:
  - >-
    Pass `is_leaf=lambda x: x is None` to the call that flattens or maps the first tree, and decide
    in your own code what a `None` entry should produce.
  - >-
    Give both trees their `None` entries in the same places. With Equinox, hand the optimiser
    `eqx.filter(model, eqx.is_array)` in place of the model.
  - >-
    If the failing call is inside a library such as Optax or Equinox, upgrade that library.
exampleFix: |
  import jax

  params = {"embedding": 5.0, "head": 2.0}
  grads = {"embedding": None, "head": 0.5}  # the embedding is frozen

  # before
  flat_grads, treedef = jax.tree.flatten(grads)
  flat_params = treedef.flatten_up_to(params)

  # after
  flat_grads, treedef = jax.tree.flatten(grads, is_leaf=lambda x: x is None)
  flat_params = treedef.flatten_up_to(params)
  updated = [p if g is None else p - g for p, g in zip(flat_params, flat_grads)]
  assert treedef.unflatten(updated) == {"embedding": 5.0, "head": 1.5}
references:
  - https://github.com/patrick-kidger/equinox/issues/880
  - https://github.com/patrick-kidger/equinox/pull/753
  - https://github.com/google-deepmind/optax/pull/1181
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
