id: "61ed07886aa5"
repo: jax-ml/jax
slug: unhashable-tracer
writtenBy: model
errorMessage: "unhashable type: 'DynamicJaxprTracer'"
wordings:
  - "unhashable type: 'BatchTracer'"
  - "unhashable type: 'JVPTracer'"
  - "unhashable type: 'LinearizeTracer'"
  - "unhashable type: {tracer_type}. Attempting to hash a tracer will lead to an error in a future JAX release."
errorClass: TypeError
documentation: >-
  Python tried to hash a traced value, to use it as a dict key, a set member or a cache key. A tracer
  stands for any value of its type, so no hash could find the right entry. JAX 0.4.30 only warned about
  this; later releases raise.
triggerScenarios: >-
  `table[x]` on a dict, or `x in some_set`, with a traced `x`. A traced argument to a function wrapped
  in `functools.lru_cache`. A traced value passed to a static parameter of an inner jitted function, or
  stored in an object that gets hashed.
solutions:
  - cause: >-
      A traced value reaches a static parameter of an inner function, such as `axis` or `keepdims` in
      `jax.numpy`.
    fix: >-
      Name it in `static_argnames` of the outermost `jax.jit` too, or close over it in a loop body. If
      it is an array of data, the inner function's `static_argnums` points at the wrong position.
    sign: The text before it says "Non-hashable static arguments are not supported".
    when: {paste: Non-hashable static arguments}
    only: {paste: Non-hashable static arguments}
  - cause: A dict or a set is searched with a traced key.
    fix: >-
      Replace the dict with an array and index that. For sparse integer keys, find the position with
      `jnp.searchsorted`; for membership, use `jnp.isin`. If the key is a setting, make it a static
      argument.
    sign: The failing line is a lookup, like `table[x]` or `x in allowed`.
    runOn: [0.10.2, 0.12.1]
    when:
      source: ['[', in, .get(]
      unless: [{paste: Non-hashable static arguments}, {source: [for, lru_cache]}]
    only: {unless: {paste: Non-hashable static arguments}}
    example: |
      import jax
      import jax.numpy as jnp

      # before
      rewards = {0: -1.0, 1: 0.0, 2: 5.0}
      jax.jit(lambda action: rewards[action])(2)

      # after
      rewards = jnp.array([-1.0, 0.0, 5.0])
      assert jax.jit(lambda action: rewards[action])(2) == 5.0
  - cause: A function with `functools.lru_cache` receives a traced array.
    fix: >-
      Remove the cache from functions that take arrays. `jax.jit` already keeps the compiled code.
    sign: The function called on the failing line has a cache decorator.
    only: {unless: {paste: Non-hashable static arguments}}
    example: |
      import functools

      import jax

      def square(x):
          return x * x

      # before
      jax.jit(lambda x: functools.lru_cache(square)(x))(3.0)

      # after
      assert jax.jit(square)(3.0) == 9.0
tags: [jit, tracing]
backgroundTag: concrete-value-required
