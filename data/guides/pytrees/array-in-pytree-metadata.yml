id: "85a60445b8f4"
repo: jax-ml/jax
slug: array-in-pytree-metadata
writtenBy: model
errorMessage: "Exception raised while checking equality of metadata fields of pytree. Make sure that metadata fields are hashable and have simple equality semantics. (Note: arrays cannot be passed as metadata fields!)"
wordings:
  - "Exception raised while checking equality of metadata fields of pytree node of type {type}. Make sure that metadata fields are hashable and have simple equality semantics. (Note: arrays cannot be passed as metadata fields!)"
errorClass: ValueError
symptoms:
  - second jit call fails when a dataclass has an array in a static field
  - array in aux_data of tree_flatten breaks jit
  - array field with pytree_node=False crashes on a new instance
documentation: >-
  To decide whether it can reuse a compiled function, JAX compares the static fields of your pytree
  with those it saw before. That comparison raised, nearly always because `==` on arrays gives an
  array and not one truth value. The first call has nothing to compare with, so the error tends to
  appear on the second object.
triggerScenarios: >-
  A JAX or NumPy array is in a field marked static, or in the auxiliary data that a flatten function
  returns. A static configuration object contains an array further down.
solutions:
  - cause: An array is stored in a static field, or in the auxiliary data of a flatten function.
    fix: >-
      Make it a data field: remove `static=True` or `pytree_node=False`, or return it among the
      children. If the values must be known while tracing, store them as a tuple of Python numbers;
      each different tuple is compiled anew.
    example: |
      import dataclasses

      import jax
      import jax.numpy as jnp

      @jax.jit
      def total(grid):
          return grid.points.sum()

      # before
      @jax.tree_util.register_dataclass
      @dataclasses.dataclass
      class Grid:
          points: jax.Array = dataclasses.field(metadata={"static": True})

      total(Grid(jnp.array([1.0, 2.0])))
      total(Grid(jnp.array([3.0, 4.0])))

      # after
      @jax.tree_util.register_dataclass
      @dataclasses.dataclass
      class Grid:
          points: jax.Array

      assert total(Grid(jnp.array([1.0, 2.0]))) == 3.0
      assert total(Grid(jnp.array([3.0, 4.0]))) == 7.0
tags: [pytrees, jit]
backgroundTag: pytree-registration
