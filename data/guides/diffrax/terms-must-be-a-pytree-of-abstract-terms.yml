id: "10bf9b53ae9c"
repo: patrick-kidger/diffrax
slug: terms-must-be-a-pytree-of-abstract-terms
writtenBy: model
errorMessage: "`terms` must be a PyTree of `AbstractTerms` (such as `ODETerm`), with structure {solver.term_structure}"
errorClass: ValueError
needs: an old release
documentation: >-
  Diffrax 0.6.0 and earlier say this when the terms do not suit the solver. In 0.6.0 the check also traces
  your vector field and hides any error in it, so the terms are often fine.
triggerScenarios: >-
  A vector field with a shape error, such as a scalar `t` fed to a linear layer, or one that lacks the
  `args` parameter.
solutions:
  - cause: The vector field fails when called, or is not wrapped in a term.
    fix: >-
      Run `vector_field(t0, y0, args)` on its own, with JAX arrays, and fix what it raises. Pass it
      as `diffrax.ODETerm(vector_field)`, and join several terms with `diffrax.MultiTerm`. Diffrax
      0.7.2 shows the underlying error directly.
references:
  - https://github.com/patrick-kidger/diffrax/issues/446
  - https://github.com/patrick-kidger/diffrax/issues/474
tags: [solvers]
backgroundTag: diffrax-compatibility
