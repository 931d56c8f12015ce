id: "2ebfd606f2ee"
repo: jax-ml/jax
slug: closing-over-a-non-addressable-array
writtenBy: model
errorMessage: "Closing over jax.Array that spans non-addressable (non process local) devices is not allowed. Please pass such arrays as arguments to the function. Got jax.Array: {type}"
wordings:
  - "Closing over jax.Array that spans non-addressable (non process local) devices is not allowed. Please pass such arrays as arguments to the function."
errorClass: RuntimeError
documentation: >-
  A jitted function closes over an array that has shards on other processes' devices, which are
  non-addressable. A closed-over array becomes a constant of the compiled program, so its whole
  value must be readable. The shape and dtype at the end help to identify it.
triggerScenarios: >-
  Sharded parameters captured from an enclosing scope, bound with `functools.partial` before
  `jax.jit`, or read from `self` in a jitted method.
solutions:
  - cause: >-
      A jitted function closes over a global array instead of receiving it as an argument.
    fix: >-
      Pass the array, or the pytree or model that holds it, as an ordinary argument of the jitted
      function. A small fixed table can instead stay a NumPy array that every process builds alike.
    processes: 2
    example: |
      import os

      import jax
      import numpy as np
      from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

      address, rank = os.environ["COORDINATOR"], int(os.environ["RANK"])
      jax.distributed.initialize(address, 2, rank, coordinator_bind_address=address)
      by_rows = NamedSharding(Mesh(jax.devices(), ("data",)), P("data"))
      weights = jax.make_array_from_process_local_data(by_rows, np.array([1.0 + rank]))

      # before
      jax.jit(lambda scale: (scale * weights).sum())(2.0)

      # after
      assert jax.jit(lambda weights, scale: (scale * weights).sum())(weights, 2.0) == 6.0
references:
  - https://github.com/erfanzar/EasyDeL/issues/172
tags: [distributed, jit, sharding]
backgroundTag: multi-process-setup
