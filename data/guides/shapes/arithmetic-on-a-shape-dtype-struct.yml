id: arithmetic-on-a-shape-dtype-struct
repo: jax-ml/jax
slug: arithmetic-on-a-shape-dtype-struct
writtenBy: model
errorMessage: "unsupported operand type(s) for {op}: {left} and 'ShapeDtypeStruct'"
wordings:
  - "unsupported operand type(s) for {op}: 'ShapeDtypeStruct' and {right}"
  - "unsupported operand type(s) for {op}: '{module}ArrayImpl' and 'ShapeDtypeStruct'"
  - "unsupported operand type(s) for {op}: 'ShapeDtypeStruct' and '{module}ArrayImpl'"
  - "unsupported operand type(s) for {op}: '{kind}Tracer' and 'ShapeDtypeStruct'"
  - "unsupported operand type(s) for {op}: 'ShapeDtypeStruct' and '{kind}Tracer'"
errorClass: TypeError
documentation: >-
  A `jax.ShapeDtypeStruct` describes an array and holds no numbers. `jax.eval_shape` and
  `nnx.eval_shape` return one in place of every array.
solutions:
  - cause: >-
      The result of `eval_shape` is used as data or as weights.
    fix: >-
      Get real values first: restore the checkpoint into the template and use what the restore returns,
      or call the function without `eval_shape`. If you want only the shape of a further step, run that
      step inside `jax.eval_shape` too.
    example: |
      import jax
      import jax.numpy as jnp

      def init():
          return {"w": jnp.full(2, 3.0)}

      # before
      jax.eval_shape(init)["w"] * jnp.ones(2)

      # after
      assert (init()["w"] * jnp.ones(2)).tolist() == [3.0, 3.0]
tags: [tracing]
backgroundTag: wrong-argument-type
