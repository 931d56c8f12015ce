id: "47c2406ed84d"
repo: jax-ml/jax
slug: nccl-operation-failed
writtenBy: model
errorMessage: "NCCL operation {call} failed: {error}. Last NCCL warning(error) log entry (may be unrelated) '{entry}'."
wordings:
  - "NCCL operation {call} failed: {error}"
errorClass: JaxRuntimeError
needs: several GPUs
documentation: >-
  A call to NCCL, NVIDIA's library for communication between GPUs, failed. JAX uses it for `psum`
  and other collectives, including those that sharding inserts, which is why the same code works on
  one GPU. `unhandled cuda error` means that a CUDA call inside NCCL failed, and `unhandled system
  error` points to shared memory or the network. `invalid usage` often means that two processes
  picked the same GPU.
triggerScenarios: >-
  No GPU memory is left for NCCL's buffers, a container has a tiny `/dev/shm`, NCCL was built for a
  newer CUDA than the driver, or hosts try the wrong network interface.
solutions:
  - >-
    Rerun with `NCCL_DEBUG=INFO` and read the first `WARN` line, which names the real fault. If it
    is out of memory, lower `XLA_PYTHON_CLIENT_MEM_FRACTION`, to 0.7 for instance.
  - >-
    In Docker, enlarge shared memory with `--shm-size=8g`.
  - cause: The NCCL that was loaded does not suit the driver, the GPU or JAX.
    fix: >-
      Install an `nvidia-nccl` package for the same CUDA major version as JAX, and only one: the
      `cu11` and `cu12` packages share a folder. PyTorch brings its own choice of this package, so
      try JAX in an environment without it.
    sign: >-
      The log reports an insufficient driver or a missing kernel, or PyTorch is installed beside
      JAX.
    when:
      - {text: [driver version is insufficient, no kernel image]}
      - {release: torch, text: unhandled cuda error, unless: {paste: out of memory}}
  - >-
    Between hosts, name the interface in `NCCL_SOCKET_IFNAME`. Within one host, `NCCL_P2P_DISABLE=1`
    tests for broken peer-to-peer links, at lower bandwidth.
references:
  - https://github.com/jax-ml/jax/issues/17399
  - https://github.com/jax-ml/jax/issues/15628
  - https://github.com/jax-ml/jax/issues/13559
  - https://github.com/google-research/vision_transformer/issues/127
  - https://github.com/rwth-i6/returnn/issues/1802
tags: [gpu, distributed]
backgroundTag: gpu-library-failure
