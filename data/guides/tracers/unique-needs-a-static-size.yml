id: "d76f1a9eb041"
repo: jax-ml/jax
slug: unique-needs-a-static-size
writtenBy: model
errorMessage: "The error arose for the first argument of jnp.unique(). {hint}"
wordings:
  - "The error arose for the first argument of jnp.unique(). To make jnp.unique() compatible with JIT and other transforms, you can specify a concrete value for the size argument, which will determine the output size."
  - "Abstract tracer value encountered where concrete value is expected: {tracer}\nThe error arose for the first argument of jnp.unique(). To make jnp.unique() compatible with JIT and other transforms, you can specify a concrete value for the size argument, which will determine the output size.{origin}"
errorClass: ConcretizationTypeError
symptoms:
  - removing duplicates inside jit fails
  - counting distinct labels fails under jit or vmap
  - jnp.unique works eagerly but not when compiled
documentation: >-
  How many distinct values an array holds is known only once the values are. JAX needs the length of the
  result while tracing, so `jnp.unique` accepts a traced array only when you state that length.
triggerScenarios: >-
  `jnp.unique(x)` without `size` under `jax.jit`, `jax.vmap` or in a loop body, often to find the
  classes or groups in a batch.
solutions:
  - cause: >-
      `jnp.unique` is called on a traced array without `size`.
    fix: >-
      Pass an upper bound as `size`, with a `fill_value` that cannot occur in the data; if the bound is
      too low, the largest values are lost. Labels that are fixed for the whole run can be found once
      beforehand with `np.unique`.
    example: |
      import jax
      import jax.numpy as jnp

      labels = jnp.array([7, 2, 7, 2, 5])

      # before
      @jax.jit
      def classes(labels):
          return jnp.unique(labels)

      classes(labels)

      # after
      @jax.jit
      def classes(labels):
          return jnp.unique(labels, size=4, fill_value=-1)

      assert classes(labels).tolist() == [2, 5, 7, -1]
tags: [jit, tracing, numpy]
backgroundTag: concrete-value-required
