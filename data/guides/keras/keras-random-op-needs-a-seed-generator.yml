id: keras-random-op-needs-a-seed-generator
repo: keras-team/keras
slug: keras-random-op-needs-a-seed-generator
writtenBy: model
errorMessage: "[JAX RNG] When tracing a JAX function, you should only use seeded random ops, e.g. you should create a `SeedGenerator` instance, attach it to your layer/model, and pass the instance as the `seed` argument when calling random ops. Unseeded random ops would get incorrectly traced by JAX and would become constant after tracing."
errorClass: ValueError
documentation: >-
  A `keras.random` function without `seed=` draws from a global generator. A compiled JAX step cannot advance
  that generator, so every batch would get the same numbers, and Keras stops instead.
triggerScenarios: The sampling layer of a variational autoencoder, or a custom noise layer, ported from TensorFlow.
solutions:
  - cause: A layer calls `keras.random` without a seed.
    fix: >-
      Store a `keras.random.SeedGenerator` on the layer in `__init__`, and pass it as `seed=`. Its state is then
      one of the model's non-trainable variables, which `fit` carries from step to step. An integer seed also
      ends the error, but repeats the same noise at every call.
    example: |
      import keras
      import numpy as np

      # before
      class Noise(keras.Layer):
          def call(self, x):
              return x + keras.random.normal(keras.ops.shape(x))

      Noise()(keras.Input((1,)))

      # after
      class Noise(keras.Layer):
          def __init__(self):
              super().__init__()
              self.seeds = keras.random.SeedGenerator(0)

          def call(self, x):
              return x + keras.random.normal(keras.ops.shape(x), seed=self.seeds)

      model = keras.Sequential([keras.Input((1,)), Noise()])
      first, second = model.predict(np.zeros((2, 1)), batch_size=1, verbose=0)
      assert first != second
references:
  - https://github.com/keras-team/keras/issues/18426
tags: [random]
backgroundTag: missing-random-key
