id: "390930d79af4"
repo: jax-ml/jax
slug: unsupported-tpu-device-kind
writtenBy: model
errorMessage: "Unsupported TPU device kind: {device_kind}"
wordings:
  - "Unsupported TPU device kind: {device_kind}. If you are not running on a TPU device, you need to wrap your code in a `jax.sharding.use_abstract_mesh` context manager whose `AbstractMesh` argument specifies the exact TPU version you intend to target."
errorClass: ValueError
documentation: >-
  Pallas needed facts about the target chip, such as its tile sizes or the amount of VMEM, and
  looked them up by the kind of the current device. `cpu` or a GPU's name after the colon means that
  there is no TPU to ask. The example only lowers the kernel; nothing is executed.
triggerScenarios: >-
  A TPU kernel is exported or lowered on a machine without a TPU. A kernel calls
  `pltpu.get_tpu_info()` in a CPU test. The TPU is of a generation newer than this JAX.
solutions:
  - >-
    Name the target chip: trace and lower inside `jax.sharding.use_abstract_mesh`, with an abstract
    mesh whose `abstract_device` has a `device_kind` such as `"TPU v5e"`. The result is meant for
    that generation.
  - >-
    If the machine has a TPU and the message says `cpu`, JAX did not initialize it. Check
    `jax.devices()` and the `libtpu` installation.
  - >-
    If the message names a real TPU, upgrade JAX to a release that knows it.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import pallas as pl
  from jax.sharding import AbstractDevice, AbstractMesh

  def halve(x_ref, o_ref):
      o_ref[...] = x_ref[...] * 0.5

  x = jax.ShapeDtypeStruct((1024,), jnp.float32)
  f = jax.jit(pl.pallas_call(halve, x))

  # before
  jax.export.export(f, platforms=["tpu"])(x)

  # after
  chip = AbstractDevice(device_kind="TPU v5e", num_cores=1, platform="tpu")
  with jax.sharding.use_abstract_mesh(AbstractMesh((), (), abstract_device=chip)):
      exported = jax.export.export(f, platforms=["tpu"])(x)
  assert "tpu_custom_call" in exported.mlir_module()
tags: [pallas, tpu, export]
backgroundTag: unsupported-on-platform
