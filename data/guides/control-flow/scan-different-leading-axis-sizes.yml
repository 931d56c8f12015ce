id: "de7851d253df"
repo: jax-ml/jax
slug: scan-different-leading-axis-sizes
writtenBy: model
errorMessage: "scan got values with different leading axis sizes: {sizes}."
errorClass: ValueError
symptoms:
  - scanning over arrays of unequal length fails
  - sequences given to scan have different numbers of time steps
  - lax.map over two inputs of mismatched length fails
documentation: >-
  The arrays in `xs` of `lax.scan` or `lax.map` have different sizes along the leading axis.
  Each step takes one slice along axis 0 from every array, and the loop does not stop at the
  shortest as `zip` does. The numbers are the first dimensions of those
  arrays in `jax.tree.leaves` order, which sorts dict keys.
triggerScenarios: >-
  One sequence is off by one, such as values that include the final state next to rewards that do
  not. Weights or other constants were put into `xs`. One array is batch-major and another
  time-major. `xs` is a Python list of per-step arrays, which is read as several separate sequences.
solutions:
  - cause: The arrays in `xs` do not all have one row for each step.
    fix: >-
      Give them the same leading size, so that row `t` of each belongs to step `t`. If the sizes
      differ by one, correct the array that has an extra initial or final entry, or that lost one. If
      one is your batch size, put time first with `jnp.swapaxes(x, 0, 1)`. Take weights and other
      constants out of `xs`, and close over them.
    example: |
      import jax.numpy as jnp
      from jax import lax

      rewards = jnp.array([1.0, 1.0, 1.0])
      values = jnp.array([0.0, 2.0, 4.0, 6.0])  # includes the initial state

      def target(carry, step):
          reward, next_value = step
          return carry, reward + 0.5 * next_value

      # before
      _, targets = lax.scan(target, None, (rewards, values))

      # after
      _, targets = lax.scan(target, None, (rewards, values[1:]))
      assert targets.tolist() == [2.0, 3.0, 4.0]
tags: [control-flow]
backgroundTag: length-mismatch
