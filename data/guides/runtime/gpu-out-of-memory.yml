id: "ab372bbdcf47"
repo: jax-ml/jax
slug: gpu-out-of-memory
writtenBy: model
errorMessage: "Out of memory while trying to allocate {size} bytes."
wordings:
  - "Out of memory while trying to allocate {size}"
  - "Failed to allocate request for {size} ({bytes}B) on device ordinal {ordinal}"
errorClass: JaxRuntimeError
common: 2
needs: a GPU
symptoms: [OOM, RESOURCE_EXHAUSTED, CUDA or GPU out of memory, VRAM full, preallocation, memory leak]
explainedBy:
  - failed-to-alloc-unified-memory
compare: memory
documentation: >-
  The GPU had no free block of the stated size in JAX's memory pool, which by default starts at 75%
  of the card. The figure is the one request that failed, often all the temporaries of a compiled
  function together, not the total in use. Because execution is asynchronous, the traceback may
  point at a later line that merely reads the result.
triggerScenarios: >-
  A request near or above the card's size means that the batch, the sequence or an intermediate
  array is too big. A small request means that memory was already full, of your own arrays or of
  another process's.
commonSituations: >-
  Differentiating through a long `scan`, mapping over a whole data set with `jax.vmap`, or loading
  data with a TensorFlow that has claimed the GPU.
solutions:
  - cause: One step needs more memory than the card has free.
    fix: >-
      Lower the batch size, once you have checked that no step combines shape `(n, 1)` with `(n,)`:
      that `(n, n)` array is wrong at any size. `jax.lax.map(f, xs, batch_size=n)` can replace a
      large `jax.vmap`, and `jax.checkpoint` saves activations by recomputing them. If the request
      is well under the card's size, look for other processes in `nvidia-smi`.
    sign: A single request is for a gigabyte or more.
    when:
      size: '>=1GiB,<200GiB'
      unless:
        - paste: [alphafold, alphafold3, colabfold, colabdesign, Not Enough GPU memory, keypoint_moseq, jax_moseq,
            moscot]
        - {function: [predict_structure, process_fold_input]}
    only: {size: <200GiB}
  - cause: The memory was already full.
    fix: >-
      Look in `nvidia-smi` for other processes, and end them or start each with
      `XLA_PYTHON_CLIENT_PREALLOCATE=false`. Keep TensorFlow off the card with
      `tf.config.set_visible_devices([], "GPU")`. If yours is alone, `jax.live_arrays()` lists what
      it holds, such as results that a loop keeps. If that is only the model, the card is too small for it.
    sign: The request that failed is under 128 MiB.
    when: {size: <128MiB}
    only: {size: <200GiB}
  - cause: A shape is wrong, or grows with the square of a length.
    fix: >-
      Print the shapes that enter the failing step. Combining `(n, 1)` with `(n,)` builds an `(n,
      n)` array, so drop the stray axis with `squeeze`. If you do mean all pairs, full attention or
      a Jacobian, compute it in pieces with `jax.lax.map`.
    sign: The request is 200 GiB or more, beyond nearly every card.
    when:
      size: '>=200GiB'
      unless:
        - paste: [alphafold, alphafold3, colabfold, colabdesign, Not Enough GPU memory, keypoint_moseq, jax_moseq,
            moscot]
        - {function: [predict_structure, process_fold_input]}
    only: {size: '>=1GiB'}
  - cause: The program nearly fits, but the pool leaves a quarter of the card unused.
    fix: >-
      Start it with `XLA_PYTHON_CLIENT_MEM_FRACTION=0.9`. Going much higher starves cuDNN and NCCL,
      which allocate outside the pool. JAX 0.12.1 lets the pool grow by itself while the variable is
      unset.
    sign: A slightly smaller batch works, and `nvidia-smi` shows free memory.
    only: {size: <200GiB}
  - cause: The protein or complex has too many residues for this card.
    fix: >-
      Trim the sequence or target to the domains that you need, or move to a card with more memory; a
      second GPU adds none. On Linux with spare RAM, `TF_FORCE_UNIFIED_MEMORY=1` with
      `XLA_PYTHON_CLIENT_MEM_FRACTION=4.0` lets the pool spill into it, up to four times the card's
      size, at a cost in speed. ColabFold and AlphaFold 2's `run_docker.py` set both already, so there
      raise the fraction and the job's RAM.
    sign: The program is AlphaFold 2, ColabFold or a design tool built on them.
    when:
      - size: '>=1GiB'
        paste: [alphafold, colabfold, colabdesign, Not Enough GPU memory]
        unless: [{paste: alphafold3}, {function: process_fold_input}]
      - {size: '>=1GiB', function: predict_structure, unless: [{paste: alphafold3}, {function: process_fold_input}]}
    only: [{paste: [alphafold, colabfold, colabdesign, Not Enough GPU memory]}, {function: predict_structure}]
  - cause: The input has more tokens than AlphaFold 3 can hold on this card.
    fix: >-
      Let it spill into the host's RAM with `XLA_PYTHON_CLIENT_PREALLOCATE=false`,
      `TF_FORCE_UNIFIED_MEMORY=true` and `XLA_CLIENT_MEM_FRACTION=3.2`, set inside the container. That
      is slower; without it, 80 GB hold 5,120 tokens. If they are set and seem to do nothing, update to
      AlphaFold 3.0.4, which moved to a JAX that mends unified memory on Blackwell cards.
    sign: The traceback is AlphaFold 3's.
    when: [{size: '>=1GiB', paste: alphafold3}, {size: '>=1GiB', function: process_fold_input}]
    only: [{paste: alphafold3}, {function: process_fold_input}]
  - cause: Keypoint-MoSeq processes the whole data set at once.
    fix: >-
      Restart the kernel, and call `jax_moseq.utils.set_mixed_map_iters(4)` before fitting, so that the
      data go through in four parts. Passing `parallel_message_passing=False` to `fit_model` or
      `apply_model` also cuts memory four to six times. Each slows the fit by about the factor that it
      saves.
    sign: The traceback passes through `keypoint_moseq`.
    when: {size: '>=1GiB', paste: [keypoint_moseq, jax_moseq]}
    only: {paste: [keypoint_moseq, jax_moseq]}
  - cause: moscot builds a matrix with an entry for every pair of cells.
    fix: >-
      Pass a `batch_size` such as 1024 to `solve`, and lower the one given to `sparsify` if that call
      fails. A small `rank`, such as 20, saves memory too, but gives a low-rank approximation of the
      coupling.
    sign: The traceback passes through `moscot`.
    when: {size: '>=1GiB', paste: moscot}
    only: {paste: moscot}
preventionTips:
  - >-
    `jax.jit(f).lower(*args).compile().memory_analysis()` reports what a function needs without
    running it.
references:
  - https://github.com/jax-ml/jax/issues/13428
  - https://github.com/jax-ml/jax/issues/788
  - https://github.com/google-deepmind/jax_privacy/issues/10
  - https://github.com/google-deepmind/weathernext/issues/7
  - https://github.com/google-deepmind/alphafold/issues/340
  - https://github.com/sokrypton/ColabFold/issues/186
  - https://github.com/martinpacesa/BindCraft/issues/82
  - https://github.com/google-deepmind/alphafold3/issues/432
  - https://github.com/google-deepmind/alphafold3/issues/596
  - https://github.com/dattalab/keypoint-moseq/issues/182
  - https://github.com/theislab/moscot/issues/804
  - https://github.com/theislab/moscot/issues/820
tags: [gpu, xla]
backgroundTag: out-of-memory
