id: "bfdfe2130e34"
repo: google-deepmind/optax
slug: parameters-have-no-transformation
writtenBy: model
errorMessage: "Some parameters have no corresponding transformation.\nParameter labels: {list(sorted(label_set))}\
  \ \nTransforms keys: {keys}"
documentation: >-
  `optax.multi_transform`, also called `optax.partition`, sends each parameter to the optimizer that its label
  names. Every entry of "Parameter labels" must also be in "Transforms keys".
solutions:
  - cause: A label is misspelt, or the frozen group has no entry.
    fix: >-
      Add the missing key. Use `optax.set_to_zero()` for parameters that must not move; `optax.identity()`
      would add their raw gradients to them.
    sign: >-
      A label is not among the keys of the transforms.
    when: {text: Parameter labels, unless: {text: ['labels: [False', 'labels: [True']}}
    example: |
      import jax.numpy as jnp
      import optax

      params = {"body": jnp.ones(1), "head": jnp.ones(1)}
      labels = {"body": "frozen", "head": "train"}

      # before
      optax.multi_transform({"train": optax.sgd(0.5)}, labels).init(params)

      # after
      tx = optax.multi_transform({"train": optax.sgd(0.5), "frozen": optax.set_to_zero()}, labels)
      updates, _ = tx.update(params, tx.init(params))
      assert updates["body"] == 0.0 and updates["head"] == -0.5
  - cause: A mask of booleans was passed as the labels.
    fix: 'Key the optimizers by those booleans: `{True: tx, False: optax.set_to_zero()}`.'
    sign: The labels are `False` and `True`.
    when: {text: 'labels: [False, True]'}
    example: |
      import jax.numpy as jnp
      import optax

      params = {"body": jnp.ones(1), "head": jnp.ones(1)}
      trainable = {"body": False, "head": True}

      # before
      optax.multi_transform({"train": optax.sgd(0.5), "frozen": optax.set_to_zero()}, trainable).init(params)

      # after
      tx = optax.multi_transform({True: optax.sgd(0.5), False: optax.set_to_zero()}, trainable)
      updates, _ = tx.update(params, tx.init(params))
      assert updates["body"] == 0.0 and updates["head"] == -0.5
tags: [optimizers]
backgroundTag: optimizer-contract
