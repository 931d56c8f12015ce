id: keras-symbolic-tf-tensor-on-jax
repo: keras-team/keras
slug: keras-symbolic-tf-tensor-on-jax
writtenBy: model
errorMessage: "Cannot convert a symbolic tf.Tensor ({name}) to a numpy array. This error may indicate that you're trying to pass a Tensor to a NumPy call, which is not supported."
errorClass: NotImplementedError
needsEvidence: true
needs: TensorFlow beside JAX
documentation: >-
  `tf.data` traces the function given to `map` into a TensorFlow graph, and JAX cannot read that graph's tensors.
  With the JAX backend, `keras.ops` and every model, even a `Sequential` of preprocessing layers, compute with JAX.
solutions:
  - cause: A Keras model or a function of `keras.ops` is called inside `Dataset.map`.
    fix: >-
      Group the preprocessing layers with `keras.layers.Pipeline` in place of `keras.Sequential`, or call them one
      by one, and write the rest with TensorFlow's functions, such as `tf.one_hot`. Anything that must run on JAX
      belongs in the model, or in the loop that reads the batches.
    sign: The traceback goes from TensorFlow into JAX.
    when:
      - {frames: [jax, keras/src/backend/jax]}
      - {paste: [jax/_src, backend/jax]}
references:
  - https://github.com/keras-team/keras/issues/18396
  - https://github.com/keras-team/keras-cv/issues/1940
tags: [numpy]
backgroundTag: wrong-argument-type
