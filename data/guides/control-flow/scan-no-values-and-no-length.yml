id: "584e53478839"
repo: jax-ml/jax
slug: scan-no-values-and-no-length
writtenBy: model
errorMessage: "scan got no values to scan over and `length` not provided."
errorClass: ValueError
symptoms:
  - scan with xs=None fails
  - repeating a step n times with scan and no inputs fails
  - scan does not know how many iterations to run
documentation: >-
  `lax.scan` normally counts its steps from the first axis of `xs`. Here `xs` contains no arrays and
  there is no `length`, so the number of iterations is unknown.
triggerScenarios: >-
  `xs` is `None` or omitted in a loop that only updates its carry. `xs` turned out to be an empty
  list or dict, or a structure in which every entry is `None`.
solutions:
  - fix: >-
      Pass the number of steps as `length=n`, with a Python integer. The body then receives `None` as
      its second argument. If the body needs the step number, scan over `jnp.arange(n)`. If you
      expected data, inspect `jax.tree.leaves(xs)` and find where it became empty.
exampleFix: |
  from jax import lax

  def double(x, _):
      return 2 * x, x

  # before
  _, powers = lax.scan(double, 1, None)

  # after
  _, powers = lax.scan(double, 1, None, length=4)
  assert powers.tolist() == [1, 2, 4, 8]
tags: [control-flow]
backgroundTag: missing-argument
