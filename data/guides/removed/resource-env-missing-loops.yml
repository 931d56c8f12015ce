id: resource-env-missing-loops
repo: jax-ml/jax
slug: resource-env-missing-loops
writtenBy: model
errorMessage: "__new__() missing 1 required positional argument: 'loops'"
errorClass: TypeError
needs: JAX 0.2.14 or one of its near successors
documentation: >-
  The code builds `jax.experimental.maps.ResourceEnv` from a mesh alone, and the installed JAX also
  wants its `loops`. JAX 0.2.14 added that field, and GPT-J's mesh-transformer-jax was written
  before it.
solutions:
  - cause: The code was written for JAX 0.2.12 or thereabouts.
    fix: >-
      Pass an empty tuple as well: `ResourceEnv(mesh, ())`. Only an edit helps, because PyPI no
      longer has a jaxlib for the release that the project pins, and current JAX has no such class
      or module at all.
references:
  - https://github.com/kingoflolz/mesh-transformer-jax/issues/43
  - https://github.com/jax-ml/jax/blob/jax-v0.2.14/jax/experimental/maps.py
tags: [deprecations, sharding]
backgroundTag: version-mismatch
