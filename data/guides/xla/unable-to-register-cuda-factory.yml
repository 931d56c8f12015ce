id: unable-to-register-cuda-factory
repo: jax-ml/jax
slug: unable-to-register-cuda-factory
writtenBy: model
errorMessage: "Unable to register {library} factory: Attempting to register factory for plugin {library} when one has already been registered"
wordings:
  - "computation placer already registered. Please check linkage and avoid linking the same target more than once."
severity: warning
shared: true
needs: a GPU build of TensorFlow
routine: true
documentation: >-
  TensorFlow's copy of XLA prints these lines for cuDNN, cuFFT and cuBLAS while it is imported. They
  show in JAX programs when a data loader, TensorBoard or Keras pulls TensorFlow in. They do not
  mean that JAX lost the GPU.
solutions:
  - >-
    Leave them be, and look further down the output if the program fails. To be rid of them where
    TensorFlow only loads data, install `tensorflow-cpu` in place of `tensorflow`.
references:
  - https://github.com/tensorflow/tensorflow/issues/62075
  - https://github.com/volnas10/DeepFaceLab-RTX5000/issues/2
  - https://github.com/thomaspinder/GPJax/issues/397
tags: [gpu, installation]
backgroundTag: gpu-library-failure
