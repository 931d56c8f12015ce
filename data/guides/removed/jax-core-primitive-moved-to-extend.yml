id: "5041de6a0f26"
repo: jax-ml/jax
slug: jax-core-primitive-moved-to-extend
writtenBy: model
errorMessage: "module 'jax.core' has no attribute 'Primitive'"
wordings:
  - "module 'jax.core' has no attribute 'Jaxpr'"
  - "module 'jax.core' has no attribute 'ClosedJaxpr'"
  - "module 'jax.core' has no attribute 'JaxprEqn'"
  - "module 'jax.core' has no attribute 'Literal'"
  - "module 'jax.core' has no attribute 'Var'"
  - "module 'jax.core' has no attribute 'Token'"
  - "module 'jax.core' has no attribute 'jaxpr_as_fun'"
errorClass: AttributeError
documentation: >-
  The classes for defining primitives and reading jaxprs moved to `jax.extend.core`, and JAX 0.6.0
  removed them from `jax.core`. `Primitive`, `Jaxpr`, `ClosedJaxpr`, `JaxprEqn`, `Literal`, `Var`,
  `Token` and `jaxpr_as_fun` moved together, with their names unchanged.
triggerScenarios: >-
  Importing a library from before 2025 that defines a primitive or walks a jaxpr. A mere annotation
  with one of these classes is enough to fail.
solutions:
  - cause: The code takes the class from `jax.core`.
    fix: >-
      Import it from `jax.extend.core`, as in `from jax.extend.core import Primitive`; `import jax`
      alone does not load that package.
    example: |
      import jax

      # before
      triple_p = jax.core.Primitive("triple")

      # after
      from jax.extend.core import Primitive

      triple_p = Primitive("triple")
      triple_p.def_impl(lambda x: 3 * x)
      assert triple_p.bind(2) == 6
preventionTips:
  - >-
    Do not replace `jax.core` wholesale: `jax.core.ShapedArray`, `jax.core.Tracer` and
    `jax.core.eval_jaxpr` stayed where they were.
references:
  - https://github.com/brentyi/jaxls/issues/40
tags: [deprecations]
backgroundTag: removed-api
