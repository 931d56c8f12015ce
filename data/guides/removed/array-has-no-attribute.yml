id: "e05ec310245d"
repo: jax-ml/jax
slug: array-has-no-attribute
writtenBy: model
errorMessage: "'jaxlib.{module}.ArrayImpl' object has no attribute '{name}'"
wordings:
  - "'ArrayImpl' object has no attribute '{name}'"
  - "'DeviceArray' object has no attribute '{name}'"
  - "'jaxlib.xla_extension.DeviceArray' object has no attribute '{name}'"
errorClass: AttributeError
documentation: >-
  The code asked a JAX array for an attribute that it does not have. `ArrayImpl`, called
  `DeviceArray` in old releases, is the class of an ordinary JAX array. It has most of the methods
  of a NumPy array, but not those of PyTorch or TensorFlow tensors, and it has lost a few of its
  own. If the name is not an array method at all, an array arrived where another object was
  expected.
triggerScenarios: >-
  Ported code calls `.numpy()`, `.detach()` or `.unsqueeze()`. Old code calls `.split()` or
  `.to_py()`. Or arguments were swapped, so that an array stands in for a model or a dict of
  parameters.
solutions:
  - cause: An array arrived where the code expects a dict, a model or a state object.
    fix: >-
      Check the order of the arguments, and of the unpacked results, on the way to that line.
      Printing `type(...)` of each shows which two changed places.
    sign: The name belongs to a dict or to one of your own classes.
    when: {text: [attribute 'items', attribute 'keys', attribute 'params', attribute 'apply', attribute 'apply_fn',
          attribute 'apply_gradients']}
    example: |
      import jax.numpy as jnp

      def predict(params, x):
          return sum(weight * x for name, weight in params.items())

      params, x = {"a": 2.0, "b": 3.0}, jnp.array([1.0, 2.0])

      # before
      predict(x, params)

      # after
      assert predict(params, x).tolist() == [5.0, 10.0]
  - cause: The code calls a method of PyTorch or TensorFlow tensors.
    fix: >-
      Use `np.asarray(x)` for `.numpy()` and `.cpu()`, `jax.lax.stop_gradient(x)` for `.detach()`,
      `jnp.expand_dims(x, axis)` for `.unsqueeze()`, `x.transpose(...)` for `.permute()`,
      `x.astype(...)` for `.float()` and `.long()`, and `x.ndim` for `.dim()`. For `.to()` and
      `.cuda()`, use `jax.device_put` or `astype`.
    sign: The name is one such as `numpy`, `detach` or `unsqueeze`.
    when: {text: [attribute 'numpy', attribute 'cpu', attribute 'cuda', attribute 'to', attribute 'detach',
          attribute 'unsqueeze', attribute 'permute', attribute 'float', attribute 'long', attribute 'dim']}
    example: |
      import jax.numpy as jnp
      import numpy as np

      x = jnp.array([1.0, 2.0])

      # before
      batch = x.unsqueeze(0).numpy()

      # after
      batch = np.asarray(jnp.expand_dims(x, 0))
      assert batch.tolist() == [[1.0, 2.0]]
  - cause: The code calls a method that JAX arrays have lost.
    fix: >-
      Write `jnp.split(x, n)` for `x.split(n)`, and `np.asarray(x)` for `x.to_py()`. Both `n` count
      the pieces, whereas the argument of PyTorch's `split` is their size.
    sign: The name is `split` or `to_py`.
    when: {text: [attribute 'split', attribute 'to_py']}
    example: |
      import jax.numpy as jnp

      x = jnp.arange(4)

      # before
      first, second = x.split(2)

      # after
      first, second = jnp.split(x, 2)
      assert second.tolist() == [2, 3]
  - cause: The array is treated as a Python list.
    fix: >-
      Collect the items in a list and call `jnp.stack` once at the end, or `jnp.concatenate` in place
      of `extend`. For a single addition, `x = jnp.append(x, value)` returns a longer copy, but
      flattens it: add a row with `jnp.append(x, row[None], axis=0)`.
    sign: The name is `append` or `extend`.
    when: {text: [attribute 'append', attribute 'extend']}
    example: |
      import jax.numpy as jnp

      # before
      losses = jnp.array([])
      for step in range(3):
          losses.append(jnp.square(step))

      # after
      losses = []
      for step in range(3):
          losses.append(jnp.square(step))

      assert jnp.stack(losses).tolist() == [0, 1, 4]
  - cause: The code calls a method of NNX variables that your Flax does not have yet, so the variable asks its array for it.
    fix: Upgrade Flax, or take the library that makes the call back to a release of the same time as your Flax.
    sign: The name is a method that `nnx.Variable` gained in Flax 0.12.1.
    when: {text: [get_raw_value, set_raw_value, has_metadata, del_metadata], frames: flax/nnx/variablelib.py}
    only: {text: [get_raw_value, set_raw_value, has_metadata, del_metadata]}
    install: flax>=0.12.1
    needs: Flax 0.12.0 or older
references:
  - https://github.com/StanfordASL/RiskAverseTrajOpt/issues/2
tags: [numpy, deprecations]
backgroundTag: removed-api
