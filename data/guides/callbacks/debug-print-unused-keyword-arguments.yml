id: "e9dc830580d2"
repo: jax-ml/jax
slug: debug-print-unused-keyword-arguments
writtenBy: model
errorMessage: "Unused keyword arguments to `jax.debug.print`: {names}. You may be passing an f-string (i.e, `f\"{{x}}\"`) into `jax.debug.print` and instead should pass in a regular string."
errorClass: ValueError
documentation: >-
  Keywords that `jax.debug.print` does not know are taken as values for named fields, and the string
  has no field with the listed names. With an f-string, Python has filled in the fields before JAX
  sees them.
triggerScenarios: >-
  An `f` in front of the format string. A field and its keyword are spelled differently. An option
  of `print`, such as `flush` or `end`, is passed along.
solutions:
  - >-
    Remove the `f` prefix, so that `{loss}` is filled in when the value is known.
  - >-
    Make each keyword match a field in the string, and leave out options that belong to `print`.
exampleFix: |
  import jax

  # before
  @jax.jit
  def halve(loss):
      jax.debug.print(f"loss is {loss}", loss=loss)
      return loss / 2

  halve(3.0)

  # after
  @jax.jit
  def halve(loss):
      jax.debug.print("loss is {loss}", loss=loss)
      return loss / 2

  assert halve(3.0) == 1.5
tags: [callbacks]
backgroundTag: malformed-specification
