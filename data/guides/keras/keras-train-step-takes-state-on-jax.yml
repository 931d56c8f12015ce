id: keras-train-step-takes-state-on-jax
repo: keras-team/keras
slug: keras-train-step-takes-state-on-jax
writtenBy: model
errorMessage: "{model}.train_step() takes 2 positional arguments but 3 were given"
wordings:
  - "{model}.test_step() takes 2 positional arguments but 3 were given"
errorClass: TypeError
needsEvidence: true
documentation: >-
  On the JAX backend, `fit` calls `train_step(state, data)` and expects the logs and the new state back. The
  model overrides it with `train_step(self, data)`, the form for TensorFlow and PyTorch. `test_step` differs in
  the same way.
solutions:
  - cause: A custom step was written for another backend.
    fix: >-
      If the step exists only for a custom loss, delete it and override `compute_loss`, which works on every
      backend. Otherwise rewrite it as a pure function. Its `state` holds the trainable, non-trainable,
      optimizer and metric variables; compute with `stateless_call`, `jax.value_and_grad` and the optimizer's
      `stateless_apply`, and return `logs, state`. Adding the parameter is not enough, as a gradient tape
      records nothing of JAX.
    sign: Keras made the call, from `fit` or `evaluate`.
    when: {frames: keras}
    example: |
      import keras
      import numpy as np

      def train(cls):
          dense = keras.layers.Dense(1, use_bias=False, kernel_initializer="zeros")
          model = cls([keras.Input((1,)), dense])
          model.compile(optimizer=keras.optimizers.SGD(0.25))
          model.fit(np.ones((1, 1)), np.ones((1, 1)), verbose=0)
          return dense.kernel.numpy().item()

      # before
      class Model(keras.Sequential):
          def train_step(self, data):
              x, y = data
              return {"loss": keras.ops.mean((self(x) - y) ** 2)}

      train(Model)

      # after
      class Model(keras.Sequential):
          def compute_loss(self, x=None, y=None, y_pred=None, sample_weight=None, training=True):
              return keras.ops.mean((y_pred - y) ** 2)

      assert train(Model) == 0.5
tags: [training]
backgroundTag: conflicting-arguments
