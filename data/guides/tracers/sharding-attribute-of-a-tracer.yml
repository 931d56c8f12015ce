id: "b2ceb34a5c16"
repo: jax-ml/jax
slug: sharding-attribute-of-a-tracer
writtenBy: model
errorMessage: "The 'sharding' attribute is not available on {tracer}. To query sharding information on tracers, use `jax.typeof(x)`."
wordings:
  - "The 'sharding' attribute is not available on traced array with aval {self.aval}."
  - "The 'sharding' attribute is not available on {tracer}.{origin}"
errorClass: AttributeError
documentation: >-
  `x.sharding` says on which devices an existing array lies. A tracer lies nowhere, and on automatic
  mesh axes the compiler chooses the placement of intermediate values only after tracing.
triggerScenarios: >-
  Reading `x.sharding` inside a jitted function, to print it or to give another array the same
  placement.
solutions:
  - fix: >-
      Read `jax.typeof(x).sharding`. It shows the partitioning over explicit mesh axes only; automatic
      axes do not appear in its spec. To see what the compiler chose, call
      `jax.debug.inspect_array_sharding(x, callback=print)` inside the function. To reuse an input's
      placement, read `x.sharding` before the call and give it to `out_shardings` of `jax.jit`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  jax.set_mesh(jax.make_mesh((4,), ("data",), axis_types=(AxisType.Explicit,)))
  batch = jax.device_put(jnp.arange(8.0), P("data"))

  # before
  @jax.jit
  def make_weights(x):
      return jnp.ones(x.shape, out_sharding=x.sharding)

  make_weights(batch)

  # after
  @jax.jit
  def make_weights(x):
      return jnp.ones(x.shape, out_sharding=jax.typeof(x).sharding)

  assert make_weights(batch).sharding.spec == P("data")
references:
  - https://github.com/jax-ml/jax/pull/29649
tags: [sharding, tracing]
backgroundTag: concrete-value-required
