id: "0131360adb89"
repo: jax-ml/jax
slug: gather-slice-size-out-of-range
writtenBy: model
errorMessage: "Slice size at index {axis} in gather op is out of range, must be within [0, {size} + 1), got {slice_size}."
wordings:
  - "Slice size at index {axis} in gather op is out of range, must be within [0, {limit}), got {slice_size}."
errorClass: TypeError
documentation: >-
  Indexing with an array runs as a `gather`, which cuts one slice for each index, and that slice is
  larger than the array. "Index" in the message is the axis number. The usual form, `[0, 0 + 1), got
  1`, just means that you are picking elements from an axis of length 0.
triggerScenarios: >-
  Looking up indices in an empty table, such as one built from an empty list or a filter that kept
  nothing. A direct `lax.gather` call with `slice_sizes` larger than the operand.
solutions:
  - >-
    Find out why the array is empty. If it may be, handle that with a Python `if` on its length;
    `jnp.where` and `jax.lax.cond` do not help, as both sides are traced.
  - >-
    Give the table one dummy row and mask out what is read from it.
  - >-
    In `lax.gather`, keep each entry of `slice_sizes` within the operand's size on that axis, and
    use 1 for collapsed axes.
exampleFix: |
  import jax.numpy as jnp

  bonuses = jnp.array([])  # none configured
  players = jnp.array([0, 1])

  # before
  extra = bonuses[players]

  # after
  extra = bonuses[players] if len(bonuses) else jnp.zeros(players.shape)
  assert extra.tolist() == [0.0, 0.0]
references:
  - https://github.com/jax-ml/jax/issues/2671
tags: [indexing, lax]
backgroundTag: invalid-index
