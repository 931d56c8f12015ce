id: list-has-no-attribute
repo: jax-ml/jax
slug: list-has-no-attribute
writtenBy: model
errorMessage: "'list' object has no attribute '{name}'"
errorClass: AttributeError
needsEvidence: true
documentation: >-
  A Python list stands where an array or a tree definition is needed. JAX treats a list as a pytree, so
  `jit` and `vmap` pass it on as a list.
solutions:
  - cause: >-
      A Python list is used as an array.
    fix: >-
      Convert it before the call: `jnp.asarray(values)`, or `jnp.stack(arrays)` for a list of arrays. If it
      is a list of layers' parameters, apply the operation to each leaf with `jax.tree.map`.
    sign: >-
      An array's attribute is read from a list.
    when:
      - {value: name, holds: [shape, dtype, ndim, size, T, at, astype, reshape, mean, sum, max, min,
         argmax, item, squeeze, transpose, flatten, ravel, block_until_ready], paste: [jax, jnp, lax,
         nnx, flax, optax, haiku, numpyro, eqx, equinox, value_and_grad, opt_state, apply_fn]}
      - {value: name, holds: [shape, dtype, ndim, size, T, at, astype, reshape, mean, sum, max, min,
         argmax, item, squeeze, transpose, flatten, ravel, block_until_ready],
         variables: [': float32[', '{float32[', ': int32[']}
      - {text: "'at'", source: ['].set(', '].add(']}
    example: |
      import jax
      import jax.numpy as jnp

      mean = jax.jit(lambda x: x.mean())

      # before
      mean([1.0, 3.0])

      # after
      assert mean(jnp.asarray([1.0, 3.0])) == 2.0
  - cause: >-
      The arguments of `unflatten` are swapped.
    fix: >-
      Put the tree definition first: `jax.tree.unflatten(treedef, leaves)`. `flatten` returns them the other
      way round, as `leaves, treedef`.
    sign: >-
      JAX called `unflatten` on a list.
    when: {value: name, holds: [unflatten], paste: [jax, tree_unflatten, treedef]}
    example: |
      import jax

      leaves, treedef = jax.tree.flatten({"w": 1.0})

      # before
      tree = jax.tree.unflatten(leaves, treedef)

      # after
      tree = jax.tree.unflatten(treedef, leaves)
      assert tree == {"w": 1.0}
tags: [pytrees]
backgroundTag: wrong-argument-type
