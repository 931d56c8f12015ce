id: "8505643072a8"
repo: jax-ml/jax
slug: jax-abstract-arrays-removed
writtenBy: model
errorMessage: "No module named 'jax.abstract_arrays'"
wordings:
  - "module 'jax' has no attribute 'abstract_arrays'"
  - "cannot import name 'abstract_arrays' from 'jax'"
  - "module 'jax' has no attribute 'ShapedArray'"
  - "cannot import name 'ShapedArray' from 'jax'"
  - "module 'jax.interpreters.xla' has no attribute 'ShapedArray'"
  - "cannot import name 'ShapedArray' from 'jax.interpreters.xla'"
errorClass: ModuleNotFoundError
documentation: >-
  The code reaches `ShapedArray`, the class for an array's shape and dtype, by a path that JAX has
  removed. The top-level alias went in JAX 0.4.14 and the `abstract_arrays` module by 0.4.17,
  leaving the class in `jax.core`.
triggerScenarios: >-
  The abstract evaluation rule of a custom primitive, written after an old tutorial, or an old
  package that contains one.
solutions:
  - cause: >-
      `ShapedArray` is imported from an old path.
    fix: >-
      Import it with `from jax.core import ShapedArray`, which older releases accept too. If you
      only need a placeholder input for `jax.eval_shape` or for lowering, use
      `jax.ShapeDtypeStruct(shape, dtype)`, which is stable public API.
exampleFix: |
  import jax.numpy as jnp

  # before
  from jax.abstract_arrays import ShapedArray

  # after
  from jax.core import ShapedArray

  assert ShapedArray((4, 3), jnp.float32).size == 12
tags: [deprecations]
backgroundTag: removed-api
