id: "e951267ec1c8"
repo: jax-ml/jax
slug: get-key-value-timed-out
writtenBy: model
errorMessage: "GetKeyValue() timed out with key: {key} and duration: {duration}"
errorClass: JaxRuntimeError
needs: several hosts
documentation: >-
  Processes exchange set-up data through a key-value store on the coordinator, and this one waited
  for an entry that another never wrote. The key says what was awaited. One that lists
  `devices=[...]` belongs to the set-up of a collective between GPUs, and one that mentions a
  topology to the start of a backend.
triggerScenarios: >-
  A process crashed or stalled before reaching the same step. The processes run different
  computations, or the same ones in a different order. One of them is far behind, for instance still
  compiling.
solutions:
  - >-
    Look at what the other processes were doing at that moment, beginning with the one that owns the
    device or rank in the key, and mend its error or stall.
  - >-
    Make all processes run the same multi-device computations in the same order. Branches on
    `jax.process_index()` and data loaders of unequal length are the usual exceptions.
  - >-
    Check that every host has the same JAX version and the same `JAX_PLATFORMS`, so that all of them
    start the same backends.
references:
  - https://github.com/EnzymeAD/Enzyme-JAX/issues/623
tags: [distributed]
backgroundTag: multi-process-setup
