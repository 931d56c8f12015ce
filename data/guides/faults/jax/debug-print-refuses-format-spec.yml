id: debug-print-refuses-format-spec
repo: jax-ml/jax
slug: debug-print-refuses-format-spec
writtenBy: model
errorMessage: "unsupported format string passed to {tracer}.__format__"
errorClass: TypeError
shared: true
package: jax
since: 0.3.16
fixedIn: 0.4.33
when: {function: format_field, caller: debug.print}
documentation: >-
  `jax.debug.print` checked its format string by applying it to the tracers, so a field with a format such as
  `{:.3f}` failed under `jit` and other transformations.
workaround: >-
  Format on the host: `jax.debug.callback(lambda v: print(f"{v:.3f}"), x)`.
reproduction: |
  import jax

  @jax.jit
  def halve(loss):
      jax.debug.print("loss {:.3f}", loss)
      return loss / 2

  assert halve(3.0) == 1.5
references:
  - https://github.com/jax-ml/jax/issues/23475
tags: [callbacks]
backgroundTag: known-bug
