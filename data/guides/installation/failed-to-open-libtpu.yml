id: "3967a4fd8e8c"
repo: jax-ml/jax
slug: failed-to-open-libtpu
writtenBy: model
errorMessage: "Failed to open libtpu.so: libtpu.so: cannot open shared object file: No such file or directory"
wordings:
  - "Failed to open libtpu.so: {reason}"
  - "Failed to open {directory}/libtpu.so: {path}: cannot open shared object file: No such file or directory"
needs: a machine without libtpu
routine: true
documentation: >-
  JAX tried its TPU backend, as it does on every machine, and could not open `libtpu`. On a CPU or
  GPU machine that is expected: the line is logged at info level and JAX moves on. It matters only
  if you meant to use a TPU.
triggerScenarios: >-
  The program logs at info level, as AlphaFold and other absl-based tools do. It becomes an
  exception when `JAX_PLATFORMS` includes `tpu`.
solutions:
  - >-
    Without a TPU, ignore the line; if the run fails or stalls, the cause lies elsewhere. To stop
    JAX from trying, set `JAX_PLATFORMS=cuda,cpu` on an NVIDIA machine, or `JAX_PLATFORMS=cpu` on
    one without a GPU.
  - >-
    On a TPU VM, run `pip install -U "jax[tpu]"` in the environment that starts the program, on
    every host of the slice.
references:
  - https://github.com/google-deepmind/alphafold3/issues/656
  - https://github.com/google-deepmind/alphafold3/issues/172
tags: [installation, tpu]
backgroundTag: backend-unavailable
