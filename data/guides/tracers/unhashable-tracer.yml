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
  - >-
    Replace the dict with an array and index that. For sparse integer keys, find the position with
    `jnp.searchsorted`; for membership, use `jnp.isin`.
  - >-
    If the key is a setting, keep it a Python value all the way down, by making it static in the
    outermost `jax.jit` too.
  - >-
    Take `functools.lru_cache` off functions that receive arrays.
  - >-
    If the hashing happens inside a library and began when you upgraded JAX, upgrade that library as
    well.
exampleFix: |
  import jax
  import jax.numpy as jnp

  # before
  rewards = {0: -1.0, 1: 0.0, 2: 5.0}
  jax.jit(lambda action: rewards[action])(2)

  # after
  rewards = jnp.array([-1.0, 0.0, 5.0])
  assert jax.jit(lambda action: rewards[action])(2) == 5.0
tags: [jit, tracing]
backgroundTag: concrete-value-required
