id: "703813315e79"
repo: jax-ml/jax
slug: batching-rule-not-implemented
writtenBy: model
errorMessage: "Batching rule for '{primitive}' not implemented"
errorClass: NotImplementedError
symptoms:
  - operation does not support vmap
  - cannot vectorize a custom primitive
  - library op works on one example but cannot be vmapped
documentation: >-
  `jax.vmap` reached a primitive (a low-level JAX operation) that has no batching rule. It does not
  loop, but replaces each primitive with a batched version. `jax.jacfwd`, `jax.jacrev`,
  `jax.hessian` and `jnp.vectorize` use `jax.vmap` inside, so you may see this without calling it.
triggerScenarios: >-
  A primitive from an extension library, a custom kernel or a converted model. A call to a function
  loaded through `jax.export`. A built-in operation in a release from before its rule was added.
solutions:
  - >-
    Replace `jax.vmap(f)(xs)` with `jax.lax.map(f, xs)`, without `batch_size`. It needs no batching
    rule but handles the examples one after another.
  - >-
    If you cannot change the `vmap` call, wrap the failing function in
    `jax.custom_batching.sequential_vmap`, so that only that part loops. That wrapper does not
    support reverse-mode differentiation by itself.
  - >-
    Upgrade JAX or the library that defines the primitive. For your own, register a rule in
    `jax.interpreters.batching.primitive_batchers`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax import export

  model = export.export(jax.jit(jnp.sum))(jax.ShapeDtypeStruct((2,), jnp.float32))
  batch = jnp.array([[1.0, 2.0], [3.0, 4.0]])

  # before
  jax.vmap(model.call)(batch)

  # after
  assert jax.lax.map(model.call, batch).tolist() == [3.0, 7.0]
references:
  - https://github.com/jax-ml/jax/issues/3727
  - https://github.com/jax-ml/jax/issues/25365
  - https://github.com/google-deepmind/tf2jax/issues/196
tags: [vmap]
backgroundTag: missing-transformation-rule
