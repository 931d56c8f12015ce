id: "a873cb31d3c6"
repo: jax-ml/jax
slug: zero-dimensional-arrays-cannot-be-concatenated
writtenBy: model
errorMessage: "Zero-dimensional arrays cannot be concatenated."
errorClass: ValueError
documentation: >-
  A scalar has no axis to be joined along. The first argument of `jnp.concatenate` is read as a
  sequence of arrays, so a single vector passed there also counts as a sequence of scalars.
triggerScenarios: >-
  Collecting per-step losses in a list and concatenating them. Writing `jnp.concatenate(a, b)`
  without brackets around the arrays.
solutions:
  - cause: The items are scalars, such as one loss for each step.
    fix: Use `jnp.stack(values)`, or `jnp.hstack(values)` if vectors are among them.
    sign: The call is given a list or a single argument.
    when:
      - {source: ['concatenate([', concatenate((, ', axis=']}
      - {source: concatenate(, unless: {source: ','}}
    example: |
      import jax.numpy as jnp

      losses = [jnp.mean(jnp.full(4, value)) for value in (3.0, 2.0, 1.0)]

      # before
      history = jnp.concatenate(losses)

      # after
      history = jnp.stack(losses)
      assert history.tolist() == [3.0, 2.0, 1.0]
  - cause: Two vectors were passed without brackets around them.
    fix: Write `jnp.concatenate([a, b])`.
    sign: The call looks like `jnp.concatenate(a, b)`.
    example: |
      import jax.numpy as jnp

      a, b = jnp.array([1, 2]), jnp.array([3, 4])

      # before
      both = jnp.concatenate(a, b)

      # after
      both = jnp.concatenate([a, b])
      assert both.tolist() == [1, 2, 3, 4]
tags: [numpy]
backgroundTag: wrong-rank
