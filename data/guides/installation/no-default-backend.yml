id: no-default-backend
repo: jax-ml/jax
slug: no-default-backend
writtenBy: model
errorMessage: "assert _default_backend is not None"
errorClass: AssertionError
symptoms: [AssertionError with JAX_PLATFORMS=cuda]
documentation: >-
  JAX was told to use only `cuda`, and found no NVIDIA device file, so it started no backend at all.
  Since 0.4.31 it skips CUDA silently when `/dev/nvidia0`, `/dev/nvidiactl` and `/dev/dxg` are all
  absent. What is left is this assertion without a message.
solutions:
  - cause: >-
      `JAX_PLATFORMS=cuda` is set where no NVIDIA GPU is visible.
    fix: >-
      Unset `JAX_PLATFORMS`, or the `jax_platforms` option, to let JAX use what there is. If a GPU
      should be there, get `nvidia-smi` to work first: the container or job was probably started
      without one.
    only: {platform: linux}
    example: |
      import os

      # before
      os.environ["JAX_PLATFORMS"] = "cuda"
      import jax
      jax.devices()

      # after
      os.environ.pop("JAX_PLATFORMS", None)
      import jax
      assert jax.devices()[0].platform == "cpu"
  - cause: The program demands CUDA on a Mac or on native Windows.
    fix: >-
      Change the setting to `JAX_PLATFORMS=cpu`. Neither system has a CUDA build of JAX, though a
      Windows PC can use its card from WSL2.
    sign: The paths are a Mac's or Windows'.
    when: {platform: [mac, windows]}
    only: {platform: [mac, windows]}
    needs: a Mac or Windows
references:
  - https://github.com/jax-ml/jax/pull/22703
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/jax/_src/xla_bridge.py
tags: [installation, config, gpu]
backgroundTag: backend-unavailable
