id: "258910bc7d08"
repo: jax-ml/jax
slug: value-is-not-a-valid-jax-array-type
writtenBy: model
errorMessage: "Value '{value}' with dtype {dtype} is not a valid JAX array type. Only arrays of numeric types are supported by JAX."
errorClass: TypeError
symptoms:
  - cannot make an array of strings
  - converting text labels or file names to a JAX array fails
  - NumPy object array cannot be converted to JAX
  - jnp.array of a list of dicts or a generator fails
documentation: >-
  JAX tried to find a numeric dtype for the quoted value and there is none. A dtype like `<U3` means
  text, and `object` means an arbitrary Python object. The quoted value usually shows what slipped
  in.
triggerScenarios: >-
  A list of string labels, file names or NumPy `object` arrays. A generator, `dict.values()`, a dict
  or a function given to `jnp.array`. A seed that is still a string.
solutions:
  - cause: The value is a Python object, or a NumPy array of objects, and not numbers.
    fix: >-
      Pass the array that the object holds, or call it if it is a function. Convert an `object`
      array of numbers with `np.asarray(x, dtype=np.float32)`, after padding rows of unequal length.
    sign: The dtype is `object`.
    example: |
      import jax.numpy as jnp

      def positions():
          return [1.0, 2.0]

      # before
      jnp.array(positions)

      # after
      assert jnp.array(positions()).tolist() == [1.0, 2.0]
  - cause: >-
      Text reached JAX: labels, file names, or a number that was read as a string.
    fix: >-
      Encode labels as integers, for instance with `np.unique(labels, return_inverse=True)`, and
      drop other text from the batch. Convert a setting from the command line with `int(...)` or
      `float(...)`.
    sign: The dtype looks like `<U3`.
    when: {text: ["dtype <U*", "dtype |S*"]}
    example: |
      import jax.numpy as jnp
      import numpy as np

      labels = ["dog", "cat", "dog"]

      # before
      targets = jnp.array(labels)

      # after
      classes, codes = np.unique(labels, return_inverse=True)
      targets = jnp.array(codes)
      assert targets.tolist() == [1, 0, 1] and classes[1] == "dog"
  - cause: A dict, or a list of dicts such as the metrics of each step, was given to `jnp.array`.
    fix: >-
      Convert one dict with `jax.tree.map(jnp.asarray, batch)`. Stack a list of them key by key with
      `jax.tree.map(lambda *xs: jnp.array(xs), *history)`.
    sign: The quoted value starts with `{`.
    when: {text: ["Value '{", "Value 'FrozenDict"]}
    example: |
      import jax
      import jax.numpy as jnp

      history = [{"loss": 3.0}, {"loss": 1.0}]

      # before
      jnp.array(history)

      # after
      assert jax.tree.map(lambda *xs: jnp.array(xs), *history)["loss"].tolist() == [3.0, 1.0]
  - cause: A generator, a `map` or a dict view was not turned into a list.
    fix: Wrap it in `list(...)`, or write a list comprehension in square brackets.
    sign: The quoted value is a `generator object`, a `map object` or `dict_values`.
    when: {text: [generator object, map object, zip object, filter object, dict_values, dict_keys]}
    example: |
      import jax.numpy as jnp

      losses = {"a": 1.0, "b": 3.0}

      # before
      jnp.array(losses.values())

      # after
      assert jnp.array(list(losses.values())).tolist() == [1.0, 3.0]
tags: [dtypes, numpy]
backgroundTag: unsupported-dtype
