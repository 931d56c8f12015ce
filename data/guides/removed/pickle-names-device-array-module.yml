id: pickle-names-device-array-module
repo: jax-ml/jax
slug: pickle-names-device-array-module
writtenBy: model
errorMessage: "No module named 'jax._src.device_array'"
errorClass: ModuleNotFoundError
symptoms: [cannot load an old pickle of JAX arrays, AlphaFold result pkl does not open]
documentation: >-
  JAX 0.4.8 was the last release with this private module, which held the `DeviceArray` class. A pickle of such
  arrays names a function in it, so loading fails although your code never imports it. What the file stores for
  each array is an ordinary NumPy array.
solutions:
  - cause: The file was pickled with arrays of an old JAX.
    fix: >-
      Load it with a subclass of `pickle.Unpickler` whose `find_class` supplies the missing function, as in the
      example. The arrays come back as NumPy arrays with the same values, and JAX need not be installed. Pickle the
      result again to have a file that loads anywhere.
    sign: The failing line loads a file.
    when: {caller: [pickle.load*, pkl.load*, np.load, jnp.load, joblib.load, dill.load*, read_pickle]}
    example: |
      import io
      import pickle
      import numpy as np

      # These bytes stand in for a file that JAX 0.3 wrote.
      class Old:
          def __reduce__(self):
              return print, (*np.array([1.5, 2.5]).__reduce__(), {"weak_type": False, "named_shape": {}})

      old_name = b"jax._src.device_array\nreconstruct_device_array"
      file = io.BytesIO(pickle.dumps({"w": Old()}, protocol=3).replace(b"builtins\nprint", old_name))

      # before
      params = pickle.load(file)

      # after
      def to_numpy(make, args, state, _):
          array = make(*args)
          array.__setstate__(state)
          return array

      class OldArrays(pickle.Unpickler):
          def find_class(self, module, name):
              if name == "reconstruct_device_array":
                  return to_numpy
              return super().find_class(module, name)

      params = OldArrays(file).load()
      assert params["w"].tolist() == [1.5, 2.5]
  - cause: The code imports the private module for its array class.
    fix: Drop the import, and test with `isinstance(x, jax.Array)`.
    sign: The failing line is an import.
    when: {source: device_array}
    only: {source: import}
references:
  - https://github.com/phlippe/uvadlc_notebooks/issues/158
tags: [deprecations]
backgroundTag: version-mismatch
