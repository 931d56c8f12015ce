id: "1fc61db931da"
repo: patrick-kidger/equinox
slug: no-arrays-to-thread-error-on-to
writtenBy: model
errorMessage: "No arrays to thread error on to."
errorClass: ValueError
documentation: >-
  The first argument of `eqx.error_if` contains no array. The check has to be attached to an array
  there, so that the compiler keeps it.
triggerScenarios: >-
  Passing `None` or a Python number as the value to check. Diffrax 0.4.0 did so itself with `dt0`, which
  Equinox 0.10.11 refuses.
solutions:
  - cause: The first argument of `error_if` is not an array.
    fix: >-
      Pass an array that the rest of the function uses, and go on with the returned value: `x = eqx.error_if(x,
      x < 0, "...")`.
    sign: Your own code calls `error_if`.
    example: |
      import equinox as eqx
      import jax.numpy as jnp

      # before
      eqx.filter_jit(lambda x: eqx.error_if(None, x < 0, "negative"))(jnp.array(4.0))

      # after
      root = eqx.filter_jit(lambda x: jnp.sqrt(eqx.error_if(x, x < 0, "negative")))
      assert root(jnp.array(4.0)) == 2.0
  - cause: Diffrax 0.4.0 is installed with a newer Equinox.
    fix: Upgrade Diffrax; 0.4.1 has the fix.
    sign: The check was made by `diffeqsolve`, on `dt0`.
    when: [{frames: diffrax}, {function: diffeqsolve}]
    install: diffrax>=0.4.1
references:
  - https://github.com/patrick-kidger/diffrax/issues/282
  - https://github.com/patrick-kidger/diffrax/issues/288
tags: [debugging]
