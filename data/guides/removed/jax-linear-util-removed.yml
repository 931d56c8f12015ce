id: "e3a1e52d5bfa"
repo: jax-ml/jax
slug: jax-linear-util-removed
writtenBy: model
errorMessage: "module 'jax' has no attribute 'linear_util'"
wordings:
  - "cannot import name 'linear_util' from 'jax'"
  - "No module named 'jax.linear_util'"
  - "jax.linear_util.cache is deprecated. Use jax.extend.linear_util.cache instead."
  - "jax.linear_util.merge_linear_aux is deprecated. Use jax.extend.linear_util.merge_linear_aux instead."
  - "jax.linear_util.StoreException is deprecated. Use jax.extend.linear_util.StoreException instead."
  - "jax.linear_util.transformation is deprecated. Use jax.extend.linear_util.transformation instead."
  - "jax.linear_util.transformation_with_aux is deprecated. Use jax.extend.linear_util.transformation_with_aux instead."
  - "jax.linear_util.wrap_init is deprecated. Use jax.extend.linear_util.wrap_init instead."
  - "jax.linear_util.WrappedFun is deprecated. Use jax.extend.linear_util.WrappedFun instead."
errorClass: AttributeError
common: 2
symptoms:
  - old Flax or Haiku fails on import over linear_util
  - from jax import linear_util stopped working
  - lu.wrap_init import broke after upgrading JAX
documentation: >-
  The code uses `jax.linear_util`, which moved to `jax.extend.linear_util`; JAX 0.4.24 removed the
  old location. The module holds the function wrappers from which JAX builds its transformations.
  Application code rarely touches it, so the failing line is nearly always in a library.
triggerScenarios: >-
  A release of Haiku, Flax or another JAX library from before late 2023 is imported with JAX 0.4.24
  or newer.
commonSituations: >-
  Projects that pin `dm-haiku` or `flax` to an exact version and leave JAX free.
solutions:
  - cause: The code imports `linear_util` from its old path.
    fix: >-
      Write `from jax.extend import linear_util`. From JAX 0.5.1, also pass `debug_info=` to
      `wrap_init`, built with `jax.api_util.debug_info`.
    example: |
      import jax

      def double(x):
          return 2 * x

      # before
      wrapped = jax.linear_util.wrap_init(double)

      # after
      from jax.api_util import debug_info
      from jax.extend import linear_util

      wrapped = linear_util.wrap_init(double, debug_info=debug_info("example", double, (3,), {}))
      assert wrapped.call_wrapped(3) == 6
references:
  - https://github.com/jax-md/jax-md/issues/305
tags: [deprecations]
backgroundTag: removed-api
