id: invalid-plugin-kind-specified
repo: jax-ml/jax
slug: invalid-plugin-kind-specified
writtenBy: model
errorMessage: "Invalid plugin kind specified: DNN"
severity: warning
needs: an AMD GPU and a ROCm jaxlib of 2023
routine: true
documentation: >-
  XLA logged this while a ROCm build of jaxlib registered its libraries at import. It does not tell
  whether the GPU works. In the public report, a Radeon RX 7900 XTX was also missing from
  `jax.devices()`, at a time when XLA was only just gaining support for that card.
solutions:
  - >-
    Check `jax.devices()`. If it lists only the CPU, move to a current `rocm/jax` image or
    `"jax[rocm7-local]"`, with a ROCm release that supports your GPU.
references:
  - https://github.com/jax-ml/jax/issues/18747
  - https://github.com/openxla/xla/issues/7135
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/docs/installation.md
tags: [rocm, installation]
backgroundTag: backend-unavailable
