id: invalid-shape-negative-dimension
repo: jax-ml/jax
slug: invalid-shape-negative-dimension
writtenBy: model
errorMessage: "INVALID_ARGUMENT: invalid shape type={type}, dims=[-{size}]"
wordings:
  - "Attempting to fetch value instead of handling error INVALID_ARGUMENT: invalid shape type={type}, dims=[-{size}]"
needs: an old release and a very large array
documentation: >-
  XLA counted an array's elements in a 32-bit integer, which wrapped round to a negative size, and the process
  aborted. In the report, AlphaFold 2 had 4,662 residues: 4662 × 4662 × 128 pair features, less 2³², is exactly the
  number in the message. More memory does not help.
solutions:
  - cause: One array has 2³¹ elements or more.
    fix: >-
      Make the input small enough for every array to stay below 2,147,483,648 elements. For AlphaFold 2 that
      is under 4,096 residues over all chains, so fold overlapping parts or fewer copies. The report is from an
      old jaxlib, and does not say whether a newer one lifts the limit.
references:
  - https://github.com/google-deepmind/alphafold/issues/864
tags: [xla, gpu]
backgroundTag: value-out-of-range
