id: "5ae6f20d83be"
repo: jax-ml/jax
slug: jax2tf-platform-not-among-required
writtenBy: model
errorMessage: "The current platform {platform} is not among the platforms required by the module: {platforms}"
errorClass: NotFoundError
needs: TensorFlow
documentation: >-
  A function converted with `jax2tf` is tied to the platforms it was lowered for, by default only
  the one JAX was using at conversion. TensorFlow is now running it on a different kind of device.
  The list in brackets is what the model supports.
triggerScenarios: >-
  The model was converted where JAX had only a CPU, and TensorFlow places it on a GPU. A model
  converted on a GPU or TPU is served on a CPU.
solutions:
  - >-
    Convert again with all the targets named: `jax2tf.convert(f,
    native_serialization_platforms=("cpu", "cuda"))`. This needs the original JAX code, but not the
    hardware.
  - >-
    If the model lists `[CPU]` and you cannot convert it again, hide the GPU from TensorFlow with an
    empty `CUDA_VISIBLE_DEVICES`, and accept CPU speed.
  - >-
    If it lists `[CUDA]` and the machine has a GPU, check `tf.config.list_physical_devices("GPU")`.
    An empty list means that TensorFlow's own GPU support needs repair.
references:
  - https://github.com/google-research/google-research/issues/1848
  - https://github.com/jax-ml/jax/pull/14594
tags: [export]
backgroundTag: export-compatibility
