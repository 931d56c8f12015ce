id: "663d7ca0f2db"
repo: jax-ml/jax
slug: dict-key-mismatch
writtenBy: model
errorMessage: "Dict key mismatch; expected keys: {expected}; present keys: {present}."
wordings:
  - "Dict key mismatch; expected keys: {expected}; dict: {value}."
errorClass: ValueError
runOn: ["0.9.2"]
compare: trees
symptoms:
  - tree map over two dicts with different entries fails
  - optimizer state does not fit after adding a parameter
  - one tree has the outer params level and the other does not
documentation: >-
  Two pytrees that must line up have dicts with different keys at the same place. The expected keys
  belong to the reference tree, which in `jax.tree.map` is the first one, and the rest of the
  message describes the other. Order is irrelevant, but an extra key fails just as a missing one
  does.
triggerScenarios: >-
  One tree still has its outer `"params"` level and the other does not. A checkpoint comes from a
  model with different or renamed layers. Optimiser state was created before parameters were added
  or removed.
solutions:
  - cause: >-
      The trees come from different models, or parameters were added or renamed after one was made.
    fix: >-
      List the paths of both with `jax.tree_util.tree_leaves_with_path`, then rename, drop or fill
      in the entries that differ. Call `tx.init` again whenever the set of parameters changes.
    sign: The keys are names of layers or weights.
    example: |
      import jax

      params, pretrained = {"bias": 1.0, "kernel": 2.0}, {"bias": 3.0, "weight": 4.0}

      # before
      jax.tree.map(max, params, pretrained)

      # after
      pretrained["kernel"] = pretrained.pop("weight")
      assert jax.tree.map(max, params, pretrained) == {"bias": 3.0, "kernel": 4.0}
  - cause: One tree still has the outer `"params"` level that `model.init` returns.
    fix: >-
      Use `variables["params"]` for the optimiser, the gradient and the checkpoint alike. Keep
      `batch_stats` beside it, and join the two only in the call of `model.apply`.
    sign: One side has just the key `'params'`.
    when: {text: ['keys: [''params'']', 'dict: {''params'':']}
    only: {text: '''params'''}
    example: |
      import jax

      params = {"bias": 0.0, "kernel": 0.0}
      variables = {"params": {"bias": 0.5, "kernel": 2.0}}

      # before
      jax.tree.map(max, params, variables)

      # after
      assert jax.tree.map(max, params, variables["params"]) == {"bias": 0.5, "kernel": 2.0}
references:
  - https://github.com/erfanzar/EasyDeL/issues/154
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
