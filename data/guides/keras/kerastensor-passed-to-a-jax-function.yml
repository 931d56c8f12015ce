id: kerastensor-passed-to-a-jax-function
repo: keras-team/keras
slug: kerastensor-passed-to-a-jax-function
writtenBy: model
errorMessage: "A KerasTensor cannot be used as input to a JAX function. A KerasTensor is a symbolic placeholder for a shape and dtype, used when constructing Keras Functional models or Keras Functions."
errorClass: ValueError
documentation: >-
  `keras.Input`, and every layer called on it, returns a placeholder that records the model's graph and holds no
  numbers. JAX cannot add a step to that graph. Some functions, such as `jnp.sin`, report the same mistake as
  "Triggering `__jax_array__()` during abstractification".
solutions:
  - cause: A `jax.numpy` function is applied between the layers of a functional model.
    fix: >-
      Use the function of the same name in `keras.ops`, or move the JAX code into the `call` of a layer, where
      the inputs are JAX arrays. A model with such a layer runs only on the JAX backend.
    example: |
      import jax.numpy as jnp
      import keras

      inputs = keras.Input((2,))

      # before
      outputs = jnp.concatenate([inputs, 2 * inputs], axis=-1)

      # after
      outputs = keras.ops.concatenate([inputs, 2 * inputs], axis=-1)
      model = keras.Model(inputs, outputs)
      assert model(jnp.array([[1.0, 2.0]])).tolist() == [[1.0, 2.0, 2.0, 4.0]]
backgroundTag: wrong-argument-type
