id: "be9523051fb8"
repo: jax-ml/jax
slug: while-condition-not-a-boolean-scalar
writtenBy: model
errorMessage: "cond_fun must return a boolean scalar, but got output type(s) {types}."
errorClass: TypeError
symptoms:
  - while_loop stopping test on a vector fails
  - convergence check gives one answer per element in while_loop
  - while_loop rejects a condition that is an array or a number
documentation: >-
  After each iteration, `lax.while_loop` needs one yes or no, of type `bool[]`. A type like
  `bool[3]` or `bool[1]` in the message means the test still has an axis; `int32[]` or `float32[]`
  means it returned a number.
triggerScenarios: >-
  A tolerance is compared with a vector of errors. A counter or flag was created with shape `(1,)`.
  The test returns a count and relies on zero meaning false. A bound of `lax.fori_loop` is an array
  with an axis.
solutions:
  - cause: The test compares an array, and so gives one answer for each element.
    fix: >-
      Reduce it with `jnp.any` to go on while some element needs work; the body keeps updating all of
      them. To let each stop on its own, write the loop for one element and apply `jax.vmap`. A bound of
      `lax.fori_loop` with shape `(1,)` needs `.squeeze()`.
    sign: The type is like `bool[3]` or `bool[1]`.
    when: {text: 'bool['}
    example: |
      import jax.numpy as jnp
      from jax import lax

      errors = jnp.array([8.0, 2.0])

      # before
      lax.while_loop(lambda e: e > 1.0, lambda e: e / 2, errors)

      # after
      final = lax.while_loop(lambda e: jnp.any(e > 1.0), lambda e: e / 2, errors)
      assert final.tolist() == [1.0, 0.25]
  - cause: The test returns a number.
    fix: Compare it explicitly, as in `remaining > 0`.
    sign: The type is like `int32[]`.
    when: {text: ['int32[]', 'int64[]', 'float32[]', 'float64[]']}
    example: |
      from jax import lax

      # before
      lax.while_loop(lambda remaining: remaining, lambda remaining: remaining - 1, 3)

      # after
      assert lax.while_loop(lambda remaining: remaining > 0, lambda remaining: remaining - 1, 3) == 0
tags: [control-flow]
backgroundTag: control-flow-type-mismatch
