import importlib
import os

import numpy as np

os.environ["KERAS_BACKEND"] = "jax"
keras = importlib.import_module("keras")

model = keras.Sequential([keras.layers.Dense(1, use_bias=False, kernel_initializer="zeros")])
model.compile(keras.optimizers.SGD(0.25), "mse")
model.fit(np.ones((1, 1)), np.ones((1, 1)), verbose=0)
assert np.allclose(model.predict(np.ones((1, 1)), verbose=0), 0.5)
