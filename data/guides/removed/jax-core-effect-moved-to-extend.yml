id: "9a2dd6a60c09"
repo: jax-ml/jax
slug: jax-core-effect-moved-to-extend
writtenBy: model
errorMessage: "jax.core.Effect is deprecated. Use jax.extend.core.Effect."
wordings:
  - "module 'jax.core' has no attribute 'Effect'"
  - "module 'jax.core' has no attribute 'Effects'"
  - "module 'jax.core' has no attribute 'DebugInfo'"
  - "module 'jax.core' has no attribute 'DropVar'"
  - "module 'jax.core' has no attribute 'InconclusiveDimensionOperation'"
  - "module 'jax.core' has no attribute 'JaxprTypeError'"
  - "module 'jax.core' has no attribute 'check_jaxpr'"
  - "module 'jax.core' has no attribute 'concrete_or_error'"
  - "module 'jax.core' has no attribute 'find_top_trace'"
  - "module 'jax.core' has no attribute 'gensym'"
  - "module 'jax.core' has no attribute 'jaxprs_in_params'"
  - "module 'jax.core' has no attribute 'new_jaxpr_eqn'"
  - "module 'jax.core' has no attribute 'no_effects'"
  - "module 'jax.core' has no attribute 'valid_jaxtype'"
  - "module 'jax.core' has no attribute 'primal_dtype_to_tangent_dtype'"
errorClass: DeprecationWarning
severity: warning
documentation: >-
  The code takes a name from `jax.core` that JAX 0.10.0 moved to `jax.extend.core`. That group
  includes `Effect`, `DropVar`, `DebugInfo`, `find_top_trace`, `new_jaxpr_eqn` and `valid_jaxtype`.
  The old spelling warns throughout 0.10 and raises `AttributeError` from 0.11.0.
triggerScenarios: >-
  A library that builds or rewrites jaxprs, or declares side effects for its primitives, and has not
  yet caught up with 0.10.
solutions:
  - cause: The name is still taken from `jax.core`.
    fix: >-
      Take the same name from `jax.extend.core`, for example `from jax.extend.core import Effect`. A
      library that also supports releases before 0.10 should try that import first and fall back to
      `jax.core` on `ImportError`. If the line is in a dependency, upgrade that; below JAX 0.11 it
      is only a warning.
  - cause: The installed JAX is from before `jax.core.DebugInfo` was added.
    fix: >-
      Upgrade JAX to a release that has the name, or install the library from the time of your JAX. This
      happens when a package such as `kfac-jax` is taken from its main branch.
    sign: The missing name is `DebugInfo`, and JAX is 0.5.0 or older.
    when: {text: DebugInfo, release: jax<0.5.1}
    only: {text: no attribute 'DebugInfo', release: jax<0.5.1}
    install: jax>=0.5.1,<0.11
    needs: an old release
exampleFix: |
  import jax

  # before
  class LogEffect(jax.core.Effect):
      pass

  # after
  from jax.extend.core import Effect, Primitive

  class LogEffect(Effect):
      pass

  effect = LogEffect()
  log_p = Primitive("log_value")
  log_p.def_effectful_abstract_eval(lambda x: (x, {effect}))
  assert effect in jax.make_jaxpr(log_p.bind)(1.0).effects
runOn: ["0.10.2"]
references:
  - https://github.com/google-deepmind/kfac-jax/issues/314
tags: [deprecations]
backgroundTag: deprecated-api
