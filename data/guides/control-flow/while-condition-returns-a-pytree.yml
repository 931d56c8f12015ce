id: "0c70c515f883"
repo: jax-ml/jax
slug: while-condition-returns-a-pytree
writtenBy: model
errorMessage: "cond_fun must return a boolean scalar, but got pytree {tree}."
errorClass: TypeError
documentation: >-
  The first function given to `lax.while_loop` returned a container where one boolean belongs.
  `PyTreeDef(None)` means it returned nothing, and `PyTreeDef((*, *))` means a tuple of two values.
triggerScenarios: >-
  The test and the body were passed in the wrong order. Two conditions are separated by a comma. The
  function lacks a `return`, or compares a whole tree leaf by leaf.
solutions:
  - cause: The first function given to `lax.while_loop` returns a container, and not one boolean.
    fix: >-
      Pass the test first, as `lax.while_loop(cond_fun, body_fun, init)`, and have it return only the
      boolean. Join several conditions with `&` or `|`, each in its own parentheses. For a tree of
      scalar flags, use `jnp.any(jnp.stack(jax.tree.leaves(flags)))`.
exampleFix: |
  from jax import lax

  def keep_going(state):
      return state[1] < 100

  def step(state):
      count, value = state
      return count + 1, value * 3

  # before
  lax.while_loop(step, keep_going, (0, 1))

  # after
  count, value = lax.while_loop(keep_going, step, (0, 1))
  assert (count, value) == (5, 243)
tags: [control-flow, pytrees]
backgroundTag: control-flow-type-mismatch
