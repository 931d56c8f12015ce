id: "ef2367bf7e7b"
repo: jax-ml/jax
slug: argnums-beyond-the-positional-arguments
writtenBy: model
errorMessage: "Jitted function has {argnums_name}={argnums}, but only accepts {n_pos_args} positional arguments."
wordings:
  - "Jitted function has {argnums_name}={argnums}, but only accepts {n_pos_args} positional arguments. This warning will be replaced by an error after 2022-08-20 at the earliest."
  - "jitted function has static_argnums={static_argnums}, donate_argnums={donate_argnums} but was called with only {args} positional arguments."
  - "jitted function has donate_argnums={argnums} but was called with only {count} positional arguments."
  - "Jitted function has static_argnums={argnums} but was called with only {count} positional arguments."
errorClass: ValueError
documentation: >-
  A number in `static_argnums` or `donate_argnums` points past the function's last positional parameter.
  Positions start at 0, so a function of two parameters has only 0 and 1. JAX checks this against the
  signature as soon as you apply `jax.jit`.
triggerScenarios: >-
  Counting from 1. Removing a parameter without updating the numbers. Counting a keyword-only parameter,
  the `self` of an already bound method, or an argument that `functools.partial` has filled.
solutions:
  - cause: A position in `static_argnums` or `donate_argnums` was counted from 1, or is out of date.
    fix: >-
      Refer to the parameter by name, with `static_argnames` or `donate_argnames`. To keep numbers,
      count from 0 in what `inspect.signature` shows for the very object that you pass to `jax.jit`.
    example: |
      import jax
      import jax.numpy as jnp

      def head(x, count):
          return x[:count]

      # before
      jax.jit(head, static_argnums=2)

      # after
      assert jax.jit(head, static_argnames="count")(jnp.arange(5), 2).tolist() == [0, 1]
  - cause: An old JAX got the static or donated argument by keyword, or not at all.
    fix: >-
      Pass that argument, and all before it, by position, even where it has a default.
    sign: The message says "was called with only".
    when: {text: was called with only}
    only: {text: was called with only}
    needs: an old release
references:
  - https://github.com/ikostrikov/jaxrl/pull/18
tags: [jit]
backgroundTag: static-argument-misuse
