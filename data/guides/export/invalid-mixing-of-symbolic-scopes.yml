id: "7018cd6fba7e"
repo: jax-ml/jax
slug: invalid-mixing-of-symbolic-scopes
writtenBy: model
errorMessage: "Invalid mixing of symbolic scopes {when}.\nExpected {description}scope {scope}\nand found for '{dimension}' ({other_description}) scope {other_scope}\nSee https://docs.jax.dev/en/latest/export/shape_poly.html#user-specified-symbolic-constraints."
wordings:
  - "Invalid mixing of symbolic scopes {when}.\nExpected {description}scope {scope}\nand found for '{dimension}' ({other_description}) scope {other_scope}\nSee {url}"
errorClass: ValueError
documentation: >-
  Each call of `export.symbolic_shape` opens a new scope, which holds the variables and their
  constraints. Dimensions from different scopes cannot be used together, even when they have the
  same name. The message shows where each of the two scopes was created.
triggerScenarios: >-
  `export.symbolic_shape` is called once for each argument, directly or through `jax.tree.map`.
solutions:
  - >-
    Create all the variables in one call, such as `b, d = export.symbolic_shape("b, d")`, and
    assemble every argument's shape from them.
  - >-
    Make one `export.SymbolicScope()` and pass it as `scope=` to each call. Constraints then go to
    the scope, not to the calls.
  - >-
    For a pytree of arguments, let `export.symbolic_args_specs` build all the specifications at
    once.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax import export

  @jax.jit
  def weigh(x, weights):
      return weights @ x

  def spec(shape):
      return jax.ShapeDtypeStruct(shape, jnp.float32)

  # before
  export.export(weigh)(spec(export.symbolic_shape("b, 2")), spec(export.symbolic_shape("b")))

  # after
  (b,) = export.symbolic_shape("b")
  exported = export.export(weigh)(spec((b, 2)), spec((b,)))
  assert exported.call(jnp.ones((3, 2)), jnp.arange(3.0)).tolist() == [3.0, 3.0]
tags: [export]
backgroundTag: symbolic-shape
