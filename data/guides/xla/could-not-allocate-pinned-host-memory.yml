id: could-not-allocate-pinned-host-memory
repo: jax-ml/jax
slug: could-not-allocate-pinned-host-memory
writtenBy: model
errorMessage: "could not allocate pinned host memory of size: {size}"
wordings:
  - "failed to alloc {size} bytes on host: CUDA_ERROR_{error}"
  - "Failed to allocate {size} ({bytes} bytes) of pinned host memory: {error}"
severity: warning
needs: an NVIDIA GPU
compare: memory
documentation: >-
  Transfers to and from the GPU go through main memory that is locked in place. The driver would not
  lock a block of this size. This is about the host's RAM, not the GPU's. The allocator tries again
  with smaller blocks, so the line may repeat with falling numbers and the program may survive.
solutions:
  - cause: >-
      The job cannot lock that much main memory.
    fix: >-
      If the program fails, give the job or container more RAM, or move the data in smaller pieces.
      The report from an AlphaFold pipeline shows no confirmed fix beyond that reading of the
      message.
references:
  - https://github.com/Zuricho/ParallelFold/issues/23
tags: [gpu, transfers]
backgroundTag: out-of-memory
