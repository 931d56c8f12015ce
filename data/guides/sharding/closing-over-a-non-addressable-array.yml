id: "2ebfd606f2ee"
repo: jax-ml/jax
slug: closing-over-a-non-addressable-array
writtenBy: model
errorMessage: "Closing over jax.Array that spans non-addressable (non process local) devices is not allowed. Please pass such arrays as arguments to the function. Got jax.Array: {type}"
wordings:
  - "Closing over jax.Array that spans non-addressable (non process local) devices is not allowed. Please pass such arrays as arguments to the function."
errorClass: RuntimeError
needs: several hosts
documentation: >-
  An array that a jitted function uses without receiving it as an argument becomes a constant of the
  compiled program, so its whole value must be readable. Part of this array is held by other
  processes. The shape and dtype at the end help to identify it.
triggerScenarios: >-
  Sharded parameters captured from an enclosing scope, bound with `functools.partial` before
  `jax.jit`, or read from `self` in a jitted method.
solutions:
  - >-
    Pass the array, or the pytree that contains it, as an ordinary argument of the jitted function.
    It then stays on its devices.
  - >-
    For a model object, separate its arrays from its structure with the library's own split function
    and pass the arrays in.
  - >-
    Keep a small, fixed table as a NumPy array that every process builds identically. That is safe
    to capture.
exampleFix: |
  import jax
  import numpy as np
  from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

  jax.distributed.initialize()
  by_rows = NamedSharding(Mesh(jax.devices(), ("data",)), P("data"))
  weights = jax.make_array_from_process_local_data(by_rows, np.ones(jax.local_device_count()))

  # before
  jax.jit(lambda scale: scale * weights)(2.0)

  # after
  out = jax.jit(lambda weights, scale: scale * weights)(weights, 2.0)
  assert out.addressable_shards[0].data[0] == 2.0
references:
  - https://github.com/erfanzar/EasyDeL/issues/172
tags: [distributed, jit, sharding]
backgroundTag: multi-process-setup
