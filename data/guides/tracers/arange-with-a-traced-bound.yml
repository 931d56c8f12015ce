id: "c38fac3e18f9"
repo: jax-ml/jax
slug: arange-with-a-traced-bound
writtenBy: model
errorMessage: "It arose in the jnp.arange argument '{name}'"
wordings:
  - "It arose in the jnp.arange argument 'stop'"
  - "It arose in the jnp.arange argument 'step'"
  - "It arose in jax.numpy.arange argument `{name}`."
  - "Abstract tracer value encountered where concrete value is expected: {tracer}\nIt arose in the jnp.arange argument '{name}'{origin}"
  - "Abstract tracer value encountered where concrete value is expected: {tracer}\nIt arose in jax.numpy.arange argument `{name}`.{origin}"
errorClass: ConcretizationTypeError
symptoms:
  - arange with a variable length fails inside jit
  - cannot build position indices from an offset under jit
  - range of numbers up to a loop counter fails in scan
documentation: >-
  The length of `jnp.arange` follows from the values of `start`, `stop` and `step`, so none of the three
  may be traced. The message names the first one that is. JAX cannot see that a range such as `arange(i,
  i + 3)` always has the same length.
triggerScenarios: >-
  A range that starts at a traced offset or loop counter. A length passed as a non-static argument
  of a jitted function. A time grid built from a traced step size.
solutions:
  - cause: The range starts at a traced offset.
    fix: >-
      Build it from zero and then shift or scale it: `start + step * jnp.arange(n)`. Only `n` has to
      be a Python integer. If the length changes with the argument that the message names, list that
      in `static_argnames`.
    sign: The message names `start`, as for `jnp.arange(i, i + n)`.
    when: {text: argument 'start', unless: {source: arange(-}}
    example: |
      import jax
      import jax.numpy as jnp

      # before
      @jax.jit
      def positions(offset):
          return jnp.arange(offset, offset + 3)

      positions(10)

      # after
      @jax.jit
      def positions(offset):
          return offset + jnp.arange(3)

      assert positions(10).tolist() == [10, 11, 12]
  - cause: The length of the range is traced.
    fix: >-
      Name the argument that sets the length in `static_argnames`, or take the length from a shape. If
      it differs between examples or steps, use `jnp.arange(max_length) < length` as a mask over the
      longest case.
    sign: The stop or the step is traced, as in `jnp.arange(n)` or `jnp.arange(-n, n)`.
    when: [{text: [argument 'stop', argument 'step']}, {source: arange(-}]
    example: |
      import jax
      import jax.numpy as jnp

      def positions(length):
          return jnp.arange(length)

      # before
      jax.jit(positions)(3)

      # after
      assert jax.jit(positions, static_argnames="length")(3).tolist() == [0, 1, 2]
tags: [jit, tracing, numpy]
backgroundTag: concrete-value-required
