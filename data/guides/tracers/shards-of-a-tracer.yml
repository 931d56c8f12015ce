id: "ae9c5b369960"
repo: jax-ml/jax
slug: shards-of-a-tracer
writtenBy: model
errorMessage: "Abstract tracer value encountered where concrete value is expected: {tracer}\nThe 'addressable_shards' attribute is not available on traced array with aval {aval}.{origin}"
wordings:
  - "Abstract tracer value encountered where concrete value is expected: {tracer}\nThe addressable_data() method was called on traced array with aval {aval}.{origin}"
  - "Abstract tracer value encountered where concrete value is expected: {tracer}\nThe global_shards property was called on traced array with aval {aval}.{origin}"
  - "Abstract tracer value encountered where concrete value is expected: {tracer}\nThe is_fully_addressable property was called on traced array with aval {aval}.{origin}"
  - "Abstract tracer value encountered where concrete value is expected: {tracer}\nThe is_fully_replicated property was called on traced array with aval {aval}.{origin}"
errorClass: ConcretizationTypeError
documentation: >-
  The attribute or method in the message describes how an existing array's buffers are spread over
  devices and processes. Inside a transformation the array is a tracer for the whole logical value,
  and those buffers do not exist yet.
triggerScenarios: >-
  A checkpointing, logging or multi-host helper that inspects shards is called under `jax.jit` or
  `jax.eval_shape`.
solutions:
  - fix: >-
      Return the array, and inspect its shards outside the transformed function. To see the layout
      that the compiler chose for an intermediate value, use `jax.debug.inspect_array_sharding`. To
      compute on each device's own shard, write that part with `jax.shard_map`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  x = jnp.arange(4.0)

  # before
  jax.jit(lambda x: (2 * x).addressable_shards[0].data)(x)

  # after
  y = jax.jit(lambda x: 2 * x)(x)
  assert y.addressable_shards[0].data.tolist() == [0.0, 2.0, 4.0, 6.0]
tags: [jit, tracing, sharding]
backgroundTag: concrete-value-required
