id: "78445ffbf78e"
repo: jax-ml/jax
slug: cupti-error-while-profiling
writtenBy: model
errorMessage: "cuptiGetTimestamp: error {code}"
wordings:
  - "cuptiSubscribe: ignored due to a previous error."
needs: an NVIDIA GPU
documentation: >-
  The profiler records GPU activity through NVIDIA's CUPTI library, and its first call to it failed.
  Later calls are skipped, so the program goes on but the trace shows only the host.
triggerScenarios: >-
  `libcupti` is missing from the loader's path or belongs to another CUDA version. Another profiler
  is attached, or the driver restricts profiling to administrators.
solutions:
  - >-
    Install JAX with `pip install -U "jax[cuda12]"`, which brings a matching CUPTI. Adding a
    toolkit's `extras/CUPTI/lib64` to `LD_LIBRARY_PATH` is for installations without pip's copy,
    which has had priority since jaxlib 0.4.19.
  - >-
    Do not take a JAX trace while running under Nsight.
  - >-
    If the log mentions insufficient privileges, ask the administrator to allow access to the GPU's
    performance counters.
references:
  - https://github.com/jax-ml/jax/issues/16030
tags: [gpu]
backgroundTag: gpu-library-failure
