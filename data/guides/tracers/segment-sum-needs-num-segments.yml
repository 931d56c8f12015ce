id: "ce875c27df9c"
repo: jax-ml/jax
slug: segment-sum-needs-num-segments
writtenBy: model
errorMessage: "segment_sum() `num_segments` argument."
errorClass: ConcretizationTypeError
symptoms:
  - summing by group id fails inside jit
  - segment_sum works eagerly but not when compiled
  - aggregating messages per graph node breaks under jit
documentation: >-
  A segment reduction returns one row for each segment. When `num_segments` is omitted JAX takes the
  largest id plus one, which it cannot read from traced ids. `jax.ops.segment_max`,
  `jax.ops.segment_min` and `jax.ops.segment_prod` share this text, although it says `segment_sum()`.
triggerScenarios: >-
  `num_segments` left out under `jax.jit` or `jax.vmap`, or computed from traced data, as in `ids.max()
  + 1` or `n_node.sum()`.
solutions:
  - cause: >-
      `num_segments` is left out, or is computed from traced data.
    fix: >-
      Pass a Python integer, such as `nodes.shape[0]`. If the number changes between batches, pass one
      upper bound: unused segments sum to 0. Ids outside the range are dropped without an error.
    example: |
      import jax
      import jax.numpy as jnp

      nodes = jnp.zeros(3)
      messages = jnp.array([1.0, 2.0, 4.0])
      receivers = jnp.array([0, 2, 2])

      # before
      @jax.jit
      def aggregate(nodes, messages, receivers):
          return nodes + jax.ops.segment_sum(messages, receivers)

      aggregate(nodes, messages, receivers)

      # after
      @jax.jit
      def aggregate(nodes, messages, receivers):
          return nodes + jax.ops.segment_sum(messages, receivers, num_segments=nodes.shape[0])

      assert aggregate(nodes, messages, receivers).tolist() == [1.0, 0.0, 6.0]
tags: [jit, tracing]
backgroundTag: concrete-value-required
