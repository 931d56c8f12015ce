id: "a5fc6f06d154"
repo: google/flax
slug: jax-transforms-and-flax-models-mixed
writtenBy: model
errorMessage: "Jax transforms and Flax models cannot be mixed."
errorClass: JaxTransformError
symptoms:
  - calling a Linen layer inside lax.scan fails
  - jax.vmap over a submodule inside a Flax module breaks
  - cannot use a sublayer in lax.cond on old Flax
documentation: >-
  Up to Flax 0.10.0, Linen checked that a bound module is used under the same JAX transformation in which it
  was bound. Later releases dropped the check; creating parameters inside a plain JAX transformation then
  shows up as an escaped tracer.
needs: an old release
solutions:
  - cause: >-
      A sublayer or a bound model is called inside `jax.jit`, `jax.vmap`, `jax.lax.scan` or `jax.lax.cond`.
    fix: >-
      Inside a module, use the lifted forms `nn.scan`, `nn.vmap`, `nn.cond` and `nn.remat`. Outside,
      transform a function that calls `model.apply(variables, x)`, not the result of `model.bind`.
references:
  - https://github.com/google/flax/issues/3665
  - https://github.com/phlippe/uvadlc_notebooks/issues/94
tags: [linen]
backgroundTag: lifted-transforms
