id: "0473f3e1d9d1"
repo: jax-ml/jax
slug: pickled-array-has-named-shape
writtenBy: model
errorMessage: "Pickled array contains an aval with a named_shape attribute. This is deprecated and the code path supporting such avals will be removed. Please re-pickle the array."
errorClass: DeprecationWarning
severity: warning
runOn: ["0.6.2"]
documentation: >-
  The file comes from a JAX that stored a `named_shape` field with each array. This release drops the field and
  loads the right values, so the warning does not explain a failure that follows it. JAX 0.8.0 raises a
  `TypeError` for the same file.
solutions:
  - cause: The arrays were pickled by an older JAX.
    fix: >-
      Save what you loaded once more, as `pickle.dumps(jax.device_get(tree))`, which holds plain NumPy arrays. For
      published weights, such as NeuralGCM's, look for a newer download first.
    example: |
      import pickle
      import warnings
      import jax
      import jax.numpy as jnp

      # This stands in for an array that an older JAX pickled.
      class Old:
          def __reduce__(self):
              rebuild, (*data, aval) = jnp.array([1.5, 2.5]).__reduce__()
              return rebuild, (*data, {**aval, "named_shape": {}})

      saved = pickle.dumps(Old())

      # before
      weights = pickle.loads(saved)

      # after
      with warnings.catch_warnings():
          warnings.simplefilter("ignore", DeprecationWarning)
          saved = pickle.dumps(jax.device_get(pickle.loads(saved)))

      assert pickle.loads(saved).tolist() == [1.5, 2.5]
references:
  - https://github.com/neuralgcm/neuralgcm/issues/188
tags: [deprecations]
backgroundTag: deprecated-api
