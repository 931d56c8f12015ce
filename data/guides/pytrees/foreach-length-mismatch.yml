id: "16281cf3d9db"
repo: jax-ml/jax
slug: foreach-length-mismatch
writtenBy: model
errorMessage: "foreach() argument {index} is shorter than argument 1"
wordings:
  - "foreach() argument {index} is longer than argument 1"
errorClass: ValueError
documentation: >-
  JAX uses `foreach` to bind values to the variables of a jaxpr, its record of a traced function.
  "Shorter" means that fewer values arrived than there are variables, and "longer" means more. A
  jaxpr has one input for each array leaf, not one for each Python argument.
triggerScenarios: >-
  A dict or tuple was passed whole to a function made from a jaxpr. The jaxpr's constants were left
  out, or a static argument was passed again. A custom primitive returned a different number of
  results from what it declared.
solutions:
  - >-
    Flatten the arguments with `jax.tree.leaves` and pass them one by one, in the structure used for
    tracing.
  - >-
    Compare what you pass with the `in_avals` of the result of `jax.make_jaxpr`, and leave out
    arguments that were static.
  - >-
    If you never handle jaxprs yourself, update the library in the traceback that does.
exampleFix: |
  import jax
  from jax.extend.core import jaxpr_as_fun

  params = {"bias": 1.0, "slope": 3.0}
  traced = jax.make_jaxpr(lambda p, x: p["slope"] * x + p["bias"])(params, 2.0)

  # before
  (y,) = jaxpr_as_fun(traced)(params, 2.0)

  # after
  (y,) = jaxpr_as_fun(traced)(*jax.tree.leaves((params, 2.0)))
  assert y == 7.0
tags: [pytrees, tracing]
backgroundTag: length-mismatch
