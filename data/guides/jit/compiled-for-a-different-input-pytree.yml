id: "e4f085ddd64c"
repo: jax-ml/jax
slug: compiled-for-a-different-input-pytree
writtenBy: model
errorMessage: "Function compiled with input pytree does not match the input pytree it was called with. There are {count} mismatches, including:{details}"
wordings:
  - "function compiled for {expected}, called with {actual}"
errorClass: TypeError
documentation: >-
  A function compiled ahead of time must be called with the same arrangement of arguments that it was
  lowered with, minus the static ones. In each line of the message, "seen" is the structure at lowering
  and "now given" is this call's.
triggerScenarios: >-
  Passing a static argument again, although its value is already built into the program. Passing by
  keyword what was positional at lowering, or the reverse. A dict with other keys, or a state object
  whose static fields have changed.
solutions:
  - >-
    Leave the static arguments out when you call the compiled object. For another static value, lower
    and compile again.
  - >-
    Pass each argument the way you passed it to `lower`, by position or by keyword, with the same dict
    keys and the same entries set to `None`.
  - >-
    If the mismatch is in a state object's metadata, lower with the state that you will really use, so
    that both hold the same function objects.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def power(x, exponent):
      return x**exponent

  x = jnp.array([2.0, 3.0])
  compiled = jax.jit(power, static_argnums=1).lower(x, 2).compile()

  # before
  compiled(x, 2)

  # after
  assert compiled(x).tolist() == [4.0, 9.0]
tags: [jit, pytrees]
backgroundTag: pytree-structure-mismatch
