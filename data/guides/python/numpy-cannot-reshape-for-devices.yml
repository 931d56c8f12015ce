id: numpy-cannot-reshape-for-devices
repo: jax-ml/jax
slug: numpy-cannot-reshape-for-devices
writtenBy: model
errorMessage: "cannot reshape array of size {size} into shape {shape}"
errorClass: ValueError
needsEvidence: true
documentation: >-
  NumPy raises this when data or a list of devices is laid out for a device count that does not fit. The first
  number counts all elements, so for a list of devices it is how many JAX found.
solutions:
  - cause: The batch given to Flax's `shard` is not a multiple of the number of local devices.
    fix: >-
      Make the batch size a multiple of `jax.local_device_count()`, which is the first entry of the shape in the
      message. For a short last batch or a single prompt, pad it up to that multiple and cut the surplus rows from
      the results, before any mean is taken.
    sign: The failing call is `shard`, which adds a leading axis for the devices.
    when:
      - {frames: flax/training/common_utils.py}
      - {text: newaxis, source: ['*device_count*']}
    example: |
      import jax
      import numpy as np
      from flax.training.common_utils import shard

      jax.config.update("jax_num_cpu_devices", 4)
      batch = np.arange(6.0)

      # before
      shards = shard(batch)

      # after
      shards = shard(np.pad(batch, (0, -len(batch) % jax.local_device_count())))
      doubled = np.asarray(jax.pmap(lambda x: 2 * x)(shards)).reshape(-1)[:len(batch)]
      assert doubled.tolist() == [0, 2, 4, 6, 8, 10]
  - cause: The mesh is built by reshaping `jax.devices()`, with a shape meant for another machine.
    fix: >-
      Print `jax.devices()`, and choose a shape whose product is their number. If it lists one CPU where you expect
      accelerators, install the JAX build for them first. A 0 in the shape means that one replica asks for more
      devices than exist: GPT-J's `cores_per_replica` of 8 needs a TPU with eight cores.
    sign: The array being reshaped is the list of devices.
    when: {source: ['jax.devices(', 'jax.local_devices('], unless: {frames: orbax/checkpoint}}
    example: |
      import jax
      import numpy as np

      jax.config.update("jax_num_cpu_devices", 2)

      # before
      devices = np.array(jax.devices()).reshape(1, 8)

      # after
      devices = np.array(jax.devices()).reshape(1, -1)
      assert dict(jax.sharding.Mesh(devices, ("dp", "mp")).shape) == {"dp": 1, "mp": 2}
  - cause: Orbax rebuilds the mesh that the checkpoint was saved on, and this machine has another number of devices.
    fix: >-
      Tell Orbax where the arrays go, with `restore_args=ocp.checkpoint_utils.construct_restore_args(target)` for a
      target that lives on your devices. If reading only the metadata fails too, move the `_sharding` file out of a
      copy of the checkpoint; it records the placement and holds no weights.
    sign: The reshape is in Orbax's code for stored shardings.
    when: {frames: orbax/checkpoint, function: [_deserialize_sharding_from_json_string, to_jax_sharding]}
    needs: a checkpoint saved on other hardware by an old Orbax
references:
  - https://github.com/huggingface/diffusers/issues/1088
  - https://github.com/sanchit-gandhi/whisper-jax/issues/134
  - https://github.com/kingoflolz/mesh-transformer-jax/issues/70
  - https://github.com/google/orbax/issues/648
tags: [sharding, pmap]
backgroundTag: indivisible-size
