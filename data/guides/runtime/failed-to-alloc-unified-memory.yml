id: failed-to-alloc-unified-memory
repo: jax-ml/jax
slug: failed-to-alloc-unified-memory
writtenBy: model
errorMessage: "failed to alloc {bytes} bytes unified memory; result: {error}"
wordings:
  - "failed to alloc {bytes} bytes unified memory; result: CUDA_ERROR_OUT_OF_MEMORY: out of memory"
needs: an NVIDIA GPU
symptoms: [TF_FORCE_UNIFIED_MEMORY, ColabFold out of memory on WSL2, AlphaFold out of memory for a short sequence]
documentation: >-
  The driver refused to give JAX a pool of unified memory, the kind that can spill from the GPU into the host's
  RAM. JAX asks for it when `TF_FORCE_UNIFIED_MEMORY` is on, and ColabFold and AlphaFold 2's `run_docker.py`
  turn that on for you, with a pool four times the size of the card. Each further line is a retry with a
  tenth less.
solutions:
  - cause: Unified memory does not work on this system, as was reported for WSL2 and for a Titan X.
    fix: >-
      Turn it off: pass `--disable-unified-memory` to `colabfold_batch`, or elsewhere remove both
      `TF_FORCE_UNIFIED_MEMORY` and the `XLA_PYTHON_CLIENT_MEM_FRACTION` above 1. AlphaFold 2 sets them in
      `docker/run_docker.py`. The job must then fit into the card's own memory.
    sign: Even a short sequence fails.
  - cause: The pool is larger than the card and the job's RAM together.
    fix: >-
      Ask the scheduler for more RAM, or bring `XLA_PYTHON_CLIENT_MEM_FRACTION` down. A value of 4 on a 40 GB
      card counts on 120 GB from the host.
    sign: The retries stop at a size that is still above the card's.
references:
  - https://github.com/YoshitakaMo/localcolabfold/issues/50
  - https://github.com/sokrypton/ColabFold/issues/524
  - https://github.com/google-deepmind/alphafold/issues/340
tags: [gpu]
backgroundTag: out-of-memory
