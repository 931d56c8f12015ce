id: "35e2cbbd06f2"
repo: jax-ml/jax
slug: dtype-is-not-a-valid-jax-array-type
writtenBy: model
errorMessage: "Dtype {dtype} is not a valid JAX array type. Only arrays of numeric types are supported by JAX."
wordings:
  - "Unknown NumPy type {kind} size {size}"
  - "Unknown NumPy dtype {dtype} char {char} kind {kind} itemsize {size}"
  - "dtype {dt} is not a valid JAX array type. Only arrays of numeric types are supported by JAX."
errorClass: TypeError
documentation: >-
  A NumPy array has a dtype that JAX cannot put on a device. `object` means Python objects, `<U`
  followed by a number means text, and a leading `>`, as in `>f4`, means numbers in big-endian byte
  order. `datetime64`, `float128` and structured dtypes are refused too.
triggerScenarios: >-
  An array from a table with mixed column types, a batch with a text field, or big-endian data goes
  to `jax.device_put`. Weights in `bfloat16` were saved with `np.save` and loaded again.
solutions:
  - cause: Numbers are stored as Python objects, in big-endian order or in extended precision.
    fix: >-
      Convert them in NumPy first, with `x.astype(np.float32)`, and check for NaN, which is what
      `None` becomes. Use `np.int32` for ids and counts, since `float32` rounds integers above
      16,777,216. If the array came from `np.load` of a saved dict, get the dict back with
      `.item()`.
    sign: The dtype is `object`, `float128` or starts with `>`.
    example: |
      import jax
      import numpy as np

      table = np.array([["a", 1.5], ["b", 2.5]], dtype=object)
      prices = table[:, 1]

      # before
      x = jax.device_put(prices)

      # after
      x = jax.device_put(prices.astype(np.float32))
      assert x.sum() == 4.0
  - cause: The batch still has a text field.
    fix: Take it out, or tokenise it, before the batch goes to the device.
    sign: The dtype starts with `<U` or `|S`.
    when: {text: ["Dtype <U*", "Dtype |S*"]}
    example: |
      import jax
      import numpy as np

      batch = {"label": np.array([1, 0]), "file": np.array(["a.png", "b.png"])}

      # before
      jax.device_put(batch)

      # after
      names = batch.pop("file")
      assert jax.device_put(batch)["label"].tolist() == [1, 0]
  - cause: A `bfloat16` array went through `np.save`, which keeps its bytes but loses the dtype.
    fix: Reinterpret the loaded array with `x.view(jnp.bfloat16)`.
    sign: The dtype is `|V2`.
    when: {text: V2}
    example: |
      import io

      import jax
      import jax.numpy as jnp
      import numpy as np

      file = io.BytesIO()
      np.save(file, jnp.array([1.5, 2.0], jnp.bfloat16))
      file.seek(0)
      loaded = np.load(file)

      # before
      jax.device_put(loaded)

      # after
      assert jax.device_put(loaded.view(jnp.bfloat16)).tolist() == [1.5, 2.0]
  - cause: The array holds dates or durations.
    fix: >-
      Turn them into numbers relative to one start for all your data, as in `(t - start) /
      np.timedelta64(1, "D")`. JAX stores the result as `float32` by default, which cannot tell
      seconds apart a year after the start.
    sign: The dtype is `datetime64` or `timedelta64`.
    when: {text: [datetime64, timedelta64]}
    example: |
      import jax
      import numpy as np

      t = np.array(["2024-01-01", "2024-01-03"], dtype="datetime64[D]")

      # before
      jax.device_put(t)

      # after
      assert jax.device_put((t - t[0]) / np.timedelta64(1, "D")).tolist() == [0.0, 2.0]
tags: [dtypes, transfers]
backgroundTag: unsupported-dtype
