id: "4070476e5acd"
repo: google-deepmind/optax
slug: loss-input-has-wrong-dtype
writtenBy: model
errorMessage: "Expected the input to have a dtype that is a subdtype of {subdtype}, got {dtype} instead"
symptoms:
  - cross entropy with integer labels fails on float labels
  - swapped logits and labels in an Optax loss
  - Optax loss rejects predictions after argmax
documentation: >-
  An Optax loss got an input of the wrong dtype: predictions and logits must be floats, and class
  labels must be integers.
solutions:
  - cause: A loss for integer labels was given float labels.
    fix: >-
      If they are class numbers such as `2.0`, counted from 0, cast them with `labels.astype(jnp.int32)`;
      one past the last class gives NaN. If they are one-hot rows or probabilities, do not cast: call
      `optax.softmax_cross_entropy(logits, labels)`. If the model has a single output, softmax gives a loss
      of 0 or NaN: use `optax.sigmoid_binary_cross_entropy`, with logits and labels of the same shape.
    sign: The message asks for `numpy.integer`.
    when: {text: numpy.integer}
    example: |
      import jax.numpy as jnp
      import optax

      logits = jnp.log(jnp.array([[0.25, 0.75], [0.5, 0.5]]))
      labels = jnp.array([1.0, 0.0])

      # before
      loss = optax.softmax_cross_entropy_with_integer_labels(logits, labels)

      # after
      loss = optax.softmax_cross_entropy_with_integer_labels(logits, labels.astype(jnp.int32))
      assert jnp.allclose(loss, -jnp.log(jnp.array([0.75, 0.5])))
  - cause: >-
      The first argument is an integer array: the labels came first, or the logits went through `argmax`.
    fix: >-
      Pass the model's raw float output first and the labels second, the reverse of Keras and scikit-learn.
      Keep `argmax` for the accuracy. Cast with `.astype(jnp.float32)` only if the predictions really are
      whole numbers.
    sign: The message asks for `numpy.floating`.
    when: {text: numpy.floating}
    example: |
      import jax.numpy as jnp
      import optax

      logits = jnp.log(jnp.array([[0.25, 0.75], [0.5, 0.5]]))
      labels = jnp.array([1, 0])

      # before
      loss = optax.softmax_cross_entropy_with_integer_labels(labels, logits)

      # after
      loss = optax.softmax_cross_entropy_with_integer_labels(logits, labels)
      assert jnp.allclose(loss, -jnp.log(jnp.array([0.75, 0.5])))
tags: [losses]
backgroundTag: dtype-mismatch
