id: "f6550f433002"
repo: jax-ml/jax
slug: shard-map-spec-too-long
writtenBy: model
errorMessage: "shard_map applied to the function '{function}' was given an {side}_specs entry which is too long to be compatible with the corresponding {side}put value from the function:\n\n{details}\n\nEntries in {side}_specs must be of length no greater than the number of axes in the corresponding {side}put value.\n\nEither revise the spec to be shorter, or modify '{function}' so that its {side}puts have sufficient rank."
wordings:
  - "shard_map applied to the function '{fun_name}' was given an {prefix}_specs entry which is too long to be compatible with the corresponding {prefix}put value from the function:\n\n{details}"
errorClass: ValueError
documentation: >-
  A spec tells `jax.shard_map` along which array axes to cut an input or to join the outputs, and
  this spec mentions more axes than the value has. The details give the spec's length and the
  value's rank. Scalars are the usual case, as they have no axis to cut or join.
triggerScenarios: >-
  The function returns a scalar loss under `out_specs=P("data")`. One `in_specs` entry covers a
  pytree that includes a scalar or a single PRNG key.
solutions:
  - cause: >-
      The function returns a scalar, such as a loss, under a spec that names an axis.
    fix: >-
      For one overall number, combine the devices' values with `jax.lax.pmean` or `jax.lax.psum` and use
      `P()` in `out_specs`. For one number from each device, return `value[None]`. For an output that is
      not a scalar, shorten its spec.
    sign: >-
      The message is about `out_specs`.
    when: {text: an out_specs entry}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import AxisType, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
      errors = jnp.arange(8.0)

      # before
      jax.shard_map(jnp.mean, mesh=mesh, in_specs=P("data"), out_specs=P("data"))(errors)

      # after
      def mean(block):
          return jax.lax.pmean(block.mean(), "data")

      assert jax.shard_map(mean, mesh=mesh, in_specs=P("data"), out_specs=P())(errors) == 3.5
  - cause: >-
      An input has too few axes for its spec, typically a PRNG key or a scalar that shares the
      batch's spec.
    fix: >-
      Give `in_specs` one entry for each argument, with `P()` for scalars, keys and replicated state.
      For different random numbers on each device, use `jax.random.fold_in(key,
      jax.lax.axis_index("data"))` inside.
    sign: >-
      The message is about `in_specs`.
    when: {text: an in_specs entry}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import AxisType, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))

      def run(in_specs):
          scale = jax.shard_map(lambda rate, x: rate * x, mesh=mesh, in_specs=in_specs, out_specs=P("data"))
          return jax.jit(scale)(jnp.float32(0.5), jnp.arange(4.0))

      # before
      run(P("data"))

      # after
      assert run((P(), P("data"))).tolist() == [0, 0.5, 1, 1.5]
tags: [shard-map]
backgroundTag: wrong-rank
