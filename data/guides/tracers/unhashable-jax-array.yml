id: "e0437278095e"
repo: jax-ml/jax
slug: unhashable-jax-array
writtenBy: model
errorMessage: "unhashable type: 'jaxlib._jax.ArrayImpl'"
wordings:
  - "unhashable type: 'jaxlib.xla_extension.ArrayImpl'"
  - "unhashable type: 'ArrayImpl'"
  - "unhashable type: 'DeviceArray'"
  - "JAX DeviceArray, like numpy.ndarray, is not hashable."
errorClass: TypeError
symptoms:
  - cannot use a JAX array as a dictionary key
  - putting array elements in a set fails
  - looking up a class name by the argmax result in a dict fails
documentation: >-
  `ArrayImpl` is the class behind `jax.Array`. Its `==` compares element by element, so it has no hash
  and cannot be a dict key or a set member. Indexing or reducing a JAX array gives another array, where
  NumPy would give a hashable scalar.
triggerScenarios: >-
  A dict lookup with the result of `jnp.argmax` or `x[i]`. `set(x)` or `collections.Counter(x)` over an
  array. An array inside a static argument or an argument of a cached function.
solutions:
  - cause: A JAX scalar is used as a dict key or put in a set.
    fix: >-
      Convert it with `int(x)` or `x.item()`, and a whole vector with `x.tolist()`. That copies from
      the device and works only outside traced code. If the line calls a function with
      `functools.lru_cache`, remove that cache.
    sign: The failing line is a lookup, or calls `set` or `Counter`.
    only: {unless: {paste: Non-hashable static arguments}}
    example: |
      import jax.numpy as jnp

      names = {0: "cat", 1: "dog"}
      logits = jnp.array([0.2, 1.7])

      # before
      names[jnp.argmax(logits)]

      # after
      assert names[int(jnp.argmax(logits))] == "dog"
  - cause: An array, or a model that holds arrays, is a static argument of `jax.jit`.
    fix: >-
      Take it out of `static_argnums` or `static_argnames`, so that it is traced; positions count from
      0. For an Equinox model, use `eqx.filter_jit`. If the array is really a shape, pass
      `tuple(x.tolist())`.
    sign: The text before it says "Non-hashable static arguments are not supported".
    when:
      paste: Non-hashable static arguments
      unless: {paste: 'ArrayImpl''>,', unless: {paste: 'ArrayImpl''>, ['}}
    only: {paste: Non-hashable static arguments}
  - cause: A static argument is a JAX scalar, as `jax.numpy` returns, and not a Python number.
    fix: >-
      Pass `int(n)` or `float(x)`, or compute the value in plain Python. If it sets no shape and no
      Python branch, take it out of the static arguments instead, or each new value compiles again.
    sign: The object that could not be hashed is printed as a single number.
    when: {paste: 'ArrayImpl''>,', unless: {paste: 'ArrayImpl''>, ['}}
    only: {paste: Non-hashable static arguments}
references:
  - https://github.com/nglaze00/SCoNe_GCN/issues/3
tags: [numpy]
backgroundTag: wrong-argument-type
