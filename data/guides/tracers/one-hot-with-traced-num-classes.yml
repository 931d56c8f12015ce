id: "9bd844c832c4"
repo: jax-ml/jax
slug: one-hot-with-traced-num-classes
writtenBy: model
errorMessage: "The error arose in jax.nn.one_hot argument `num_classes`."
errorClass: ConcretizationTypeError
symptoms:
  - one-hot encoding fails inside jit
  - number of classes taken from labels.max() fails under jit
  - cannot pass the vocabulary size to a jitted one-hot
documentation: >-
  `num_classes` is the size of the axis that `jax.nn.one_hot` adds, so it cannot be a traced value. The
  labels themselves may be traced.
triggerScenarios: >-
  The class count is a non-static argument of a jitted loss, a field of a traced state, or is
  computed as `labels.max() + 1`.
solutions:
  - cause: The number of classes is a traced argument, or is computed from the labels.
    fix: >-
      Take it from a shape, such as `logits.shape[-1]`, which is a Python integer even while tracing.
      Where no array has that size, name the count in `static_argnames`.
    example: |
      import jax
      import jax.numpy as jnp

      logits = jnp.array([[0.5, 2.0, 1.0], [3.0, 0.0, 1.0]])
      labels = jnp.array([2, 0])

      # before
      @jax.jit
      def true_logit(logits, labels):
          return (logits * jax.nn.one_hot(labels, labels.max() + 1)).sum(-1)

      true_logit(logits, labels)

      # after
      @jax.jit
      def true_logit(logits, labels):
          return (logits * jax.nn.one_hot(labels, logits.shape[-1])).sum(-1)

      assert true_logit(logits, labels).tolist() == [1.0, 3.0]
tags: [nn, tracing]
backgroundTag: concrete-value-required
