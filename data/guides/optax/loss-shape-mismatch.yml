id: "46e13236cf7e"
repo: google-deepmind/optax
slug: loss-shape-mismatch
writtenBy: model
errorMessage: "Shape mismatch: got {a_shape} and {b_shape}."
compare: shapes
symptoms:
  - mean squared error fails on (n, 1) predictions and (n,) targets
  - optax.l2_loss does not broadcast
  - regression loss rejects a single target for all predictions
documentation: >-
  `optax.squared_error` and `optax.l2_loss` refuse to broadcast. Subtracting a `(n,)` array from a `(n, 1)`
  one would compare every prediction with every target and quietly train on the wrong loss.
solutions:
  - cause: A last layer with one unit gives a column, while the targets are flat, or the reverse.
    fix: Drop the column's last axis with `.squeeze(-1)` before the loss.
    sign: >-
      One shape is the other with a trailing 1.
    when: {shapes: '(*s) ~ (*s, 1)'}
    only: {shapes: '(*s) ~ (*s, 1)'}
    example: |
      import jax.numpy as jnp
      import optax

      predictions = jnp.array([[1.0], [3.0]])
      targets = jnp.array([1.0, 1.0])

      # before
      loss = optax.squared_error(predictions, targets)

      # after
      loss = optax.squared_error(predictions.squeeze(-1), targets)
      assert loss.tolist() == [0.0, 4.0]
  - cause: One target is meant for all predictions.
    fix: Say so with `jnp.broadcast_to(target, predictions.shape)`.
    sign: >-
      The target is a scalar.
    when: {shapes: '(_, ...) ()', unless: {shapes: '(*s) ~ (*s, 1)'}}
    only: {shapes: ['(_, *s) (*s)', '(...) ()']}
    example: |
      import jax.numpy as jnp
      import optax

      predictions = jnp.array([1.0, 3.0])
      target = jnp.array(1.0)

      # before
      loss = optax.squared_error(predictions, target)

      # after
      loss = optax.squared_error(predictions, jnp.broadcast_to(target, predictions.shape))
      assert loss.tolist() == [0.0, 4.0]
  - cause: >-
      The predictions and the targets do not describe the same examples and outputs.
    fix: >-
      If the first axes differ, take inputs and targets from the same batch. If the last differ, give the
      model as many outputs as a target has values, or one-hot encode class labels. Transpose targets that
      are laid out the other way; do not reshape.
    sign: >-
      The shapes differ by more than a trailing 1.
    when: {differ: [size, rank], unless: {shapes: ['(*s) ~ (*s, 1)', '(_, ...) ()']}}
    example: |
      import jax.numpy as jnp
      import optax

      predictions, targets = jnp.ones(2), jnp.arange(4.0)

      # before
      loss = optax.squared_error(predictions, targets)

      # after
      loss = optax.squared_error(predictions, targets[:2])
      assert loss.tolist() == [1.0, 0.0]
references:
  - https://github.com/google-deepmind/optax/issues/1408
tags: [losses]
backgroundTag: shape-mismatch
