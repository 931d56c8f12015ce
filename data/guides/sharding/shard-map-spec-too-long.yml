id: "f6550f433002"
repo: jax-ml/jax
slug: shard-map-spec-too-long
writtenBy: model
errorMessage: "shard_map applied to the function '{function}' was given an {side}_specs entry which is too long to be compatible with the corresponding {side}put value from the function:\n\n{details}\n\nEntries in {side}_specs must be of length no greater than the number of axes in the corresponding {side}put value.\n\nEither revise the spec to be shorter, or modify '{function}' so that its {side}puts have sufficient rank."
errorClass: ValueError
documentation: >-
  A spec tells `jax.shard_map` along which array axes to cut an input or to join the outputs, and
  this spec mentions more axes than the value has. The details give the spec's length and the
  value's rank. Scalars are the usual case, as they have no axis to cut or join.
triggerScenarios: >-
  The function returns a scalar loss under `out_specs=P("data")`. One `in_specs` entry covers a
  pytree that includes a scalar or a single random key.
solutions:
  - >-
    For one overall number, combine the devices' values with `jax.lax.psum` or `jax.lax.pmean` and
    use `P()` as its spec.
  - >-
    For one number from each device, return `value[None]` so that there is an axis to join along.
  - >-
    For a scalar input, give it its own `P()` entry in `in_specs`.
exampleFix: |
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
tags: [shard-map]
backgroundTag: wrong-rank
