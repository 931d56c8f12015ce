id: "8004f1460aea"
repo: jax-ml/jax
slug: interpreters-xla-xe-removed
writtenBy: model
errorMessage: "jax.interpreters.xla.xe was removed in JAX v0.4.36. Use jax.lib.xla_extension instead."
wordings:
  - "module 'jax.interpreters.xla' has no attribute 'xe'"
errorClass: AttributeError
needs: an old release
documentation: >-
  `xe` was a short name for jaxlib's extension module, and JAX 0.4.36 dropped it. Haiku 0.0.10 to 0.0.12 read it
  while they are imported, which is how ColabFold met the error when its JAX was updated.
solutions:
  - cause: An old Haiku is imported with a newer JAX.
    fix: >-
      Upgrade Haiku, and restart Python. For ColabFold, update ColabFold itself or open its current notebook, so
      that its installer does not put the old Haiku back.
    sign: The traceback ends in `haiku/_src/transform.py`.
    when: {frames: haiku}
    only: {frames: haiku}
    install: dm-haiku>=0.0.13
  - cause: Other code takes a class from `xe`.
    fix: >-
      Name the public class instead: `jax.Device`, `jax.Array` or `jax.errors.JaxRuntimeError`. The module that
      the message recommends was itself removed later.
references:
  - https://github.com/sokrypton/ColabFold/issues/692
tags: [deprecations, installation]
backgroundTag: removed-api
