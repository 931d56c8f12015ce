id: "1f9efbd15132"
repo: blackjax-devs/blackjax
slug: ess-needs-a-sample-axis
writtenBy: model
errorMessage: "The input array must have at least 2 samples, got only {num_samples}."
errorClass: AssertionError
documentation: >-
  `effective_sample_size` reads its input as `(chains, draws, ...)`. The second axis has length 1, so
  each chain seems to hold a single draw.
solutions:
  - cause: The draws of one chain have the shape `(draws, 1)`, with no axis for chains.
    fix: >-
      Add that axis in front: `draws[None]`. A chain with several parameters needs it too; it would raise
      nothing, and its parameters would be counted as draws.
    example: |
      import jax
      from blackjax.diagnostics import effective_sample_size

      draws = jax.random.normal(jax.random.key(0), (2000, 1))

      # before
      effective_sample_size(draws)

      # after
      assert 1500 < effective_sample_size(draws[None]) < 2500
tags: [inference-tools]
backgroundTag: shape-mismatch
