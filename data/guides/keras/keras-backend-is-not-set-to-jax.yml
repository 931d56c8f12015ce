id: keras-backend-is-not-set-to-jax
repo: keras-team/keras
slug: keras-backend-is-not-set-to-jax
writtenBy: model
errorMessage: "No module named 'tensorflow'"
errorClass: ModuleNotFoundError
needsEvidence: true
documentation: >-
  Keras 3 chooses its backend once, during `import keras`, and the default is TensorFlow. It does not look at
  which frameworks are installed.
symptoms: [keras still uses tensorflow, KERAS_BACKEND ignored]
solutions:
  - cause: The backend was not set to JAX before Keras was first imported.
    fix: >-
      Set `KERAS_BACKEND=jax` in the shell, or in `os.environ` above every import that loads Keras. In a
      notebook, restart the kernel first. To make it the default, change `"backend"` to `"jax"` in
      `~/.keras/keras.json`; the variable overrides that file.
    sign: The error comes from inside `import keras`.
    when: {frames: [keras/src/backend/tensorflow, keras/src/tree]}
    example: |
      import os

      # Start as a new installation does, with no setting.
      os.environ["KERAS_HOME"] = os.getcwd()
      os.environ.pop("KERAS_BACKEND", None)

      # before
      import keras

      # after
      os.environ["KERAS_BACKEND"] = "jax"
      import keras

      assert keras.backend.backend() == "jax"
references:
  - https://github.com/keras-team/keras/issues/18888
  - https://github.com/keras-team/keras/issues/19423
tags: [installation]
backgroundTag: missing-dependency
