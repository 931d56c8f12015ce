id: numpy-array-lacks-a-jax-attribute
repo: jax-ml/jax
slug: numpy-array-lacks-a-jax-attribute
writtenBy: model
errorMessage: "'numpy.ndarray' object has no attribute '{name}'"
errorClass: AttributeError
needsEvidence: true
documentation: >-
  `.at`, `.sharding` and `block_until_ready` belong to JAX arrays. A NumPy array becomes one only when it is
  converted, or passed as an argument to a jitted function.
solutions:
  - cause: >-
      The array is NumPy's, and the line uses what only a JAX array has.
    fix: >-
      Create it with `jnp`, or convert it with `jnp.asarray(x)`. Keep the result of an update: `x =
      jnp.asarray(x).at[i].set(v)`.
    sign: >-
      The missing attribute is one of `jax.Array`'s.
    when:
      - {text: "'at'", source: ['].set(', '].add(', '].multiply(', '].get(', '].max(', '].min(']}
      - {value: name, holds: [block_until_ready, sharding, addressable_shards]}
    example: |
      import jax.numpy as jnp
      import numpy as np

      x = np.zeros(2)

      # before
      x = x.at[0].set(1.0)

      # after
      x = jnp.asarray(x).at[0].set(1.0)
      assert x.tolist() == [1.0, 0.0]
tags: [numpy]
backgroundTag: wrong-argument-type
