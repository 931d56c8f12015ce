id: "4ab27b54d7d1"
repo: patrick-kidger/equinox
slug: closure-converted-different-dynamic-arguments
writtenBy: model
errorMessage: "Closure-converted function called with different dynamic arguments to the example arguments provided:\n\nCalled with: {tree_pformat(in_dynamic)}\n\nClosure-converted with: {struct_as_array}"
errorClass: ValueError
documentation: >-
  A function from `eqx.filter_closure_convert` was called with other shapes, dtypes or pytree
  structure than its example arguments had. It is traced only once, for those examples. Compare the
  two pytrees in the message to find the entry that changed.
triggerScenarios: Converting with a scalar or integer example, then calling with a vector or floats.
solutions:
  - cause: The arrays in the call differ from the examples.
    fix: >-
      Convert with arguments like the real ones. If a solver or loop did the conversion for you, give
      its initial value the shape and floating dtype that later steps have.
    example: |
      import equinox as eqx
      import jax.numpy as jnp

      x = jnp.array([1.0, 2.0])

      # before
      eqx.filter_closure_convert(lambda v: 2 * v, jnp.array([0, 0]))(x)

      # after
      double = eqx.filter_closure_convert(lambda v: 2 * v, jnp.zeros_like(x))
      assert double(x).tolist() == [2.0, 4.0]
tags: [autodiff]
backgroundTag: equinox-filtering
