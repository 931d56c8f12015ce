id: "7d4641417f99"
repo: jax-ml/jax
slug: dimension-not-divisible-by-sharding
writtenBy: model
errorMessage: "Sharding {sharding} implies that array axis {axis} is partitioned {parts} times, but the dimension size is {size} (full shape: {shape}, per-dimension tiling factors: {factors} should evenly divide the shape)"
wordings:
  - "One of {what} was given the sharding {details}. This error occurs at source:  {source}"
  - "{sharding} implies that array axis {dim} is partitioned {value} times, but the dimension size is {value} (full shape: {global_shape}, per-dimension tiling factors: {value} should evenly divide the shape)"
  - "One of {what} was given the sharding of {sharding}, which implies that the global size of its dimension {axis} should be divisible by {parts}, but it is equal to {size} (full shape: {shape})"
  - "One of {what} was given the sharding of {sharding}, which implies that the size of its dimension {axis} should be divisible by {parts}, but it is equal to {size}"
errorClass: IndivisibleError
common: 2
documentation: >-
  A sharding cuts an axis into equal pieces, one for each device along the mesh axes named for it,
  and this axis does not come out even. The message gives the axis, the number of pieces and the
  actual size. When a spec entry names several mesh axes, as in `P(("batch", "fsdp"))`, the number
  of pieces is the product of their sizes.
triggerScenarios: >-
  The last batch of an epoch is shorter than the rest. The batch size is not a multiple of the
  device count. One spec is applied to a whole pytree that includes small leaves. A vocabulary size
  or head count does not suit the model axis.
commonSituations: >-
  Training that fails only at the end of the first epoch or in evaluation, or a configuration moved
  to a machine with a different number of GPUs.
solutions:
  - >-
    Pad the axis up to the next multiple of the number of pieces, and mask or cut off the extra rows
    afterwards. The padding is computed like real data, so keep it out of losses and means.
  - >-
    Choose a batch size that is a multiple of `jax.device_count()` and have the data loader drop the
    final short batch. A few examples are skipped in each epoch.
  - >-
    Leave that axis whole with `None` in the spec, or use `P()` for a small array. Each device then
    stores all of it.
exampleFix: |
  import jax
  import numpy as np
  from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
  by_rows = NamedSharding(mesh, P("data"))
  last_batch = np.ones((6, 3), np.float32)

  # before
  jax.device_put(last_batch, by_rows)

  # after
  missing = -len(last_batch) % mesh.shape["data"]
  batch = jax.device_put(np.pad(last_batch, ((0, missing), (0, 0))), by_rows)
  assert batch.addressable_shards[0].data.shape == (2, 3)
  assert batch.sum() / len(last_batch) == 3.0
references:
  - https://github.com/Physical-Intelligence/openpi/issues/607
tags: [sharding]
backgroundTag: indivisible-size
