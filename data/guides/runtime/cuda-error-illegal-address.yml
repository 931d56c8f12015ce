id: "4e640b590f08"
repo: jax-ml/jax
slug: cuda-error-illegal-address
writtenBy: model
errorMessage: "CUDA_ERROR_ILLEGAL_ADDRESS: an illegal memory access was encountered"
wordings:
  - "an illegal memory access was encountered\nin {file}: 'cuLinkCreate({arguments})'"
  - "Failed to launch CUDA kernel: CUDA_ERROR_ILLEGAL_ADDRESS: an illegal memory access was encountered"
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
documentation: >-
  A GPU kernel touched memory that it does not own. From then on every CUDA call in the process
  fails, so only the first message counts and Python must be restarted. Ordinary JAX indexing clamps
  or drops bad indices, which leaves custom kernels and compiler bugs as the main suspects.
triggerScenarios: >-
  An out-of-bounds access in a Pallas, Triton or FFI kernel. A bug in XLA or a CUDA library,
  sometimes only for arrays with billions of elements.
solutions:
  - >-
    Upgrade JAX and its CUDA packages, since faults in generated code are fixed there and not in
    your program.
  - >-
    Rerun with `CUDA_LAUNCH_BLOCKING=1` and `XLA_FLAGS=--xla_gpu_enable_command_buffer=` so that the
    error surfaces at the kernel at fault. This is slow, and for diagnosis only.
  - >-
    If you have custom kernels, swap in plain `jax.numpy` versions one at a time, or run the program
    under NVIDIA's `compute-sanitizer`.
  - >-
    If it depends on size, split the batch and compare a result with a CPU run, since a stray access
    that no longer crashes can still corrupt data. For a bug report, collect the program with
    `XLA_FLAGS=--xla_dump_to=DIR`.
  - cause: AlphaFold 2 looks for violations on the GPU after relaxing a long chain.
    fix: >-
      Update to AlphaFold 2.3.1 or later, which does that step on the CPU. The prediction itself is
      finished by then, so you can also skip relaxation and keep the unrelaxed structure, with its small
      stereochemical violations.
    sign: The traceback passes through `amber_minimize.py`.
    when: [{function: [get_violation_metrics, find_violations]}, {caller: amber_relaxer.process}]
    only: [{function: [get_violation_metrics, find_violations]}, {caller: amber_relaxer.process}]
  - cause: A structure prediction has outgrown the card.
    fix: >-
      Fold a short sequence with the same installation. If that works, split the long one into domains or
      use a card with more memory: the reports are of about 700 to 1,450 residues on cards of 11 and 12 GB. If
      it fails too, look for a warning about `ptxas` further up, and with ColabFold try
      `--disable-unified-memory`.
    sign: The program is AlphaFold 2 or ColabFold, and fails while it predicts.
    when:
      - paste: [alphafold, colabfold, Not Enough GPU memory]
        unless:
          - {function: [get_violation_metrics, find_violations, process_fold_input]}
          - {caller: amber_relaxer.process}
          - {paste: alphafold3}
      - function: predict_structure
        unless:
          - {function: [get_violation_metrics, find_violations, process_fold_input]}
          - {caller: amber_relaxer.process}
          - {paste: alphafold3}
    only: [{paste: [alphafold, colabfold, Not Enough GPU memory]}, {function: predict_structure}]
references:
  - https://github.com/jax-ml/jax/issues/25002
  - https://github.com/jax-ml/jax/issues/28710
  - https://github.com/jax-ml/jax/issues/7816
  - https://github.com/google-deepmind/alphafold/issues/170
  - https://github.com/google-deepmind/alphafold/issues/406
  - https://github.com/YoshitakaMo/localcolabfold/issues/84
  - https://github.com/google-deepmind/alphafold/commit/8f1ebd5
tags: [gpu, xla]
backgroundTag: gpu-library-failure
