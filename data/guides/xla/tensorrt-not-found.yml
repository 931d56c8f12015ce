id: tensorrt-not-found
repo: jax-ml/jax
slug: tensorrt-not-found
writtenBy: model
errorMessage: "TF-TRT Warning: Could not find TensorRT"
severity: warning
shared: true
needs: a GPU build of TensorFlow
routine: true
documentation: >-
  TensorFlow logs this on import when NVIDIA's TensorRT is absent. In a JAX program it shows only
  that some package imported TensorFlow.
solutions:
  - >-
    Do not install TensorRT for JAX's sake. A slow run or an unused GPU has another reason, and
    `jax.devices()` is the first thing to check.
references:
  - https://github.com/sanchit-gandhi/whisper-jax/issues/56
  - https://github.com/google-deepmind/alphageometry/issues/101
tags: [gpu, installation]
backgroundTag: gpu-library-failure
