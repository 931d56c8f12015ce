id: "c8dab1c4ae45"
repo: jax-ml/jax
slug: custom-partitioning-result-shapes
writtenBy: model
errorMessage: "Mismatch in result shapes. {repr(closed_jaxpr.out_avals)} vs {repr(tiled_results)}"
errorClass: ValueError
needs: a library with a partitioning rule of its own
documentation: >-
  The `partition` callback of `custom_partitioning` returns a function for one shard along with the
  result's sharding, and the two disagree. The first shape is what the function produced. The second
  is the size of one shard under the sharding that was returned.
triggerScenarios: >-
  The operation moves data between axes, as a transpose or a distributed FFT does, but the result's
  spec is not rearranged to match. It has been reported with meshes whose axes are `Explicit`.
solutions:
  - >-
    Return the sharding that the per-shard function really produces, with the entries of the spec
    permuted as the axes are.
  - >-
    If the operation comes from a library, try a mesh with `AxisType.Auto` axes, and look for a
    release that supports explicit sharding.
references:
  - https://github.com/DifferentiableUniverseInitiative/jaxDecomp/issues/97
tags: [sharding]
backgroundTag: sharding-mismatch
