id: "0424c65d1849"
repo: jax-ml/jax
slug: disallowed-host-to-device-transfer
writtenBy: model
errorMessage: "Disallowed host-to-device transfer: {details}"
errorClass: JaxRuntimeError
documentation: >-
  A transfer guard is on, and a NumPy array or Python number was about to be copied to a device
  without an explicit request. The guard is off by default, so your code, a library or
  `JAX_TRANSFER_GUARD` enabled it. `aval` gives the shape of the value, and an empty one such as
  `int32[]` points to a Python scalar or an index.
triggerScenarios: >-
  A NumPy batch is passed directly to a jitted function. Arithmetic or slicing outside `jax.jit`
  uses a Python constant. Compilation is disabled for debugging, which turns such constants into
  transfers.
commonSituations: >-
  Extending a project that turns the guard on for you, such as DreamerV3 or AlphaGenome.
solutions:
  - cause: >-
      A NumPy array reached JAX without being sent to the device.
    fix: >-
      Send it yourself with `jax.device_put`, which the `disallow` level permits and `disallow_explicit`
      does not. For set-up or debugging code, use `with jax.transfer_guard("allow"):`.
    sign: >-
      `aval` has the shape of your data.
    example: |
      import jax
      import numpy as np

      total = jax.jit(lambda x: x.sum())
      batch = np.ones(4, np.float32)

      # before
      with jax.transfer_guard("disallow"):
          out = total(batch)

      # after
      with jax.transfer_guard("disallow"):
          out = total(jax.device_put(batch))
      assert out == 4.0
  - cause: A Python number or an index was used outside `jax.jit`.
    fix: >-
      Move the arithmetic or slicing into a jitted function, where constants become part of the
      program. Pass a number that changes as `jax.device_put(value)`, or wrap the line in `with
      jax.transfer_guard("allow"):`.
    sign: >-
      `aval` is a scalar, such as `int32[]`.
    when: {text: ['int32[]', 'float32[]', 'int64[]', 'float64[]']}
    only: {text: '*[]'}
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.arange(3)

      # before
      with jax.transfer_guard("disallow"):
          y = x[1:] + 1

      # after
      with jax.transfer_guard("disallow"):
          y = jax.jit(lambda x: x[1:] + 1)(x)
      assert y.tolist() == [2, 3]
references:
  - https://github.com/google-deepmind/alphagenome_research/issues/8
  - https://github.com/danijar/dreamerv3/issues/176
  - https://github.com/jax-ml/jax/issues/16002
tags: [transfers, config]
backgroundTag: device-placement
