id: "c4fa6c526f00"
repo: jax-ml/jax
slug: pjit-p-renamed-to-jit-p
writtenBy: model
errorMessage: "cannot import name 'pjit_p' from 'jax.experimental.pjit'"
wordings:
  - "module 'jax.experimental.pjit' has no attribute 'pjit_p'"
  - "module 'jax.extend.core.primitives' has no attribute 'pjit_p'"
  - "cannot import name 'pjit_p' from 'jax.extend.core.primitives'"
  - "module 'jax._src.pjit' has no attribute 'pjit_p'"
  - "cannot import name 'pjit_p' from 'jax._src.pjit'"
errorClass: ImportError
documentation: >-
  The code uses `pjit_p`, the primitive for a nested `jax.jit` call in a jaxpr, which was renamed to
  `jit_p` in JAX 0.7.0. Its `name` changed from "pjit" to "jit" at the same time.
triggerScenarios: >-
  A library that interprets jaxprs or tracks provenance, and needs a special rule for jitted calls,
  was released before July 2025.
solutions:
  - cause: The primitive is imported under its old name.
    fix: >-
      Import `jit_p` from `jax.extend.core.primitives`, and update any comparison of
      `eqn.primitive.name` with "pjit", which would now silently never match.
exampleFix: |
  import jax

  jaxpr = jax.make_jaxpr(jax.jit(lambda x: x + 1))(1.0)

  # before
  from jax.experimental.pjit import pjit_p

  # after
  from jax.extend.core.primitives import jit_p

  assert [eqn.primitive for eqn in jaxpr.eqns] == [jit_p]
tags: [deprecations, jit]
backgroundTag: removed-api
