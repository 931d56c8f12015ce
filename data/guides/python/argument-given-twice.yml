id: argument-given-twice
repo: jax-ml/jax
slug: argument-given-twice
writtenBy: model
errorMessage: "{function}() got multiple values for argument '{name}'"
errorClass: TypeError
needsEvidence: true
documentation: >-
  An argument arrived both by position and by keyword. JAX passes the arguments of a mapped or scanned
  function by position, from the left.
solutions:
  - cause: >-
      An argument is bound by keyword, and the positional arguments reach its place too.
    fix: >-
      Bind a leading argument by position, as in `partial(step, params)`, or use a lambda that names each
      argument. A keyword works only for parameters after all the positional ones.
    sign: >-
      The call fails on a line that hands a function to JAX.
    when: {source: ['lax.scan(', 'fori_loop(', 'lax.while_loop(', 'jax.vmap(', 'jax.grad(',
      'value_and_grad(', 'jax.jit('], whose: reader, unless: {value: function, holds: [scan, vmap,
      grad, value_and_grad, jit, fori_loop, apply_fn]}}
    example: |
      from functools import partial
      import jax
      import jax.numpy as jnp

      def scale(w, x):
          return w * x

      # before
      y = jax.vmap(partial(scale, w=2.0))(jnp.ones(2))

      # after
      y = jax.vmap(partial(scale, 2.0))(jnp.ones(2))
      assert y.tolist() == [2.0, 2.0]
tags: [vmap]
backgroundTag: conflicting-arguments
