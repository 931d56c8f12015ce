id: "e2dd310c0599"
repo: patrick-kidger/equinox
slug: tree-at-not-a-leaf-of-the-pytree
writtenBy: model
errorMessage: "Operation undefined, {x} is not a leaf of the pytree."
errorClass: TypeError
documentation: >-
  `eqx.tree_at` calls `where` on a copy of the pytree with placeholder leaves, and looks for the
  result among that copy's nodes. Anything else that `where` returns cannot be replaced.
triggerScenarios: Selecting a static field, or a part of the original model.
solutions:
  - cause: '`where` selects a static field, which is not a leaf.'
    fix: >-
      For a static setting such as `in_features`, replace the whole layer that holds it, or remove `static=True`
      from your own field.
    sign: The message shows a number, a flag or a string.
    example: |
      import equinox as eqx

      class Head(eqx.Module):
          classes: int = eqx.field(static=True)

      model = {"head": Head(10)}

      # before
      eqx.tree_at(lambda m: m["head"].classes, model, 3)

      # after
      model = eqx.tree_at(lambda m: m["head"], model, Head(3))
      assert model["head"].classes == 3
  - cause: '`where` reads from the original model, not from its argument.'
    fix: >-
      Use the lambda's own parameter: `lambda m: m.weight`, where you had `lambda m: model.weight`.
    sign: The message shows the contents of an array.
    when: {value: x, holds: '[['}
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      layer = eqx.nn.Linear(2, 1, key=jax.random.key(0))

      # before
      eqx.tree_at(lambda m: layer.weight, layer, jnp.ones((1, 2)))

      # after
      layer = eqx.tree_at(lambda m: m.weight, layer, jnp.ones((1, 2)))
      assert layer.weight.tolist() == [[1.0, 1.0]]
references:
  - https://github.com/patrick-kidger/equinox/issues/214
tags: [pytrees]
backgroundTag: equinox-filtering
