id: arithmetic-on-a-ref
repo: jax-ml/jax
slug: arithmetic-on-a-ref
writtenBy: model
errorMessage: "'AbstractRef' object has no attribute '{name}'"
wordings:
  - "unsupported operand type(s) for {op}: {left} and 'Ref'"
  - "unsupported operand type(s) for {op}: 'Ref' and {right}"
  - "unsupported operand type(s) for {op}: '{module}ArrayImpl' and 'Ref'"
  - "unsupported operand type(s) for {op}: 'Ref' and '{module}ArrayImpl'"
  - "unsupported operand type(s) for {op}: '{kind}Tracer' and 'Ref'"
  - "unsupported operand type(s) for {op}: 'Ref' and '{kind}Tracer'"
  - "'Ref' object has no attribute '{name}'"
shared: true
documentation: >-
  A JAX ref can be indexed and assigned to, but has none of an array's operators or computing methods.
  Under tracing, a missing name such as `_add` or `_matmul` stands for the operator.
solutions:
  - cause: >-
      An operator or an array method is applied to the ref itself.
    fix: >-
      Index it first, as in `x_ref[...] + y_ref[...]` or `ref[...].sum()`. An update in place is written
      `ref[...] += 1`.
    example: |
      import jax
      import jax.numpy as jnp

      counts = jax.new_ref(jnp.array([1, 2]))

      # before
      jax.jit(lambda ref: ref + 1)(counts)

      # after
      assert jax.jit(lambda ref: ref[...] + 1)(counts).tolist() == [2, 3]
tags: [refs, pallas]
backgroundTag: mutable-ref-misuse
