id: "25c8d82a42d5"
repo: jax-ml/jax
slug: batch-dim-should-be-int-or-none
writtenBy: model
errorMessage: "batch dim should be int or `None`"
documentation: >-
  A batching rule returns a pair: the result, and the position of the batch axis in that result. Here
  the second item was neither an integer nor `None`.
solutions:
  - cause: >-
      The rule hands back the tuple of its operands' axes as the axis of its result.
    fix: >-
      Return one integer, such as `return out, 0`, after moving each operand's batch axis there with
      `batching.bdim_at_front`. Only a primitive with `multiple_results = True` returns a sequence, with
      an axis for each output.
    example: |
      import jax
      import jax.numpy as jnp
      from jax.extend.core import Primitive
      from jax.interpreters import batching

      times_p = Primitive("times")
      times_p.def_impl(lambda x, y: x * y)
      times_p.def_abstract_eval(lambda x, y: x)

      # before
      batching.primitive_batchers[times_p] = lambda args, dims: (times_p.bind(*args), dims)
      jax.vmap(times_p.bind)(jnp.ones(2), jnp.ones(2))

      # after
      def rule(args, dims):
          size = next(a.shape[d] for a, d in zip(args, dims) if d is not None)
          return times_p.bind(*(batching.bdim_at_front(a, d, size) for a, d in zip(args, dims))), 0

      batching.primitive_batchers[times_p] = rule
      out = jax.vmap(times_p.bind, (1, None))(jnp.array([[1, 2], [3, 4]]), jnp.array([1, 10]))
      assert out.tolist() == [[1, 30], [2, 40]]
tags: [vmap]
backgroundTag: malformed-specification
