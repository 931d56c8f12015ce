id: "d99082263581"
repo: jax-ml/jax
slug: pallas-only-interpret-mode-on-cpu
writtenBy: model
errorMessage: "Only interpret mode is supported on CPU backend."
errorClass: ValueError
documentation: >-
  Pallas has kernel compilers for TPUs and GPUs but none for CPUs, and this `pallas_call` was about
  to be compiled for the CPU. Interpret mode is the substitute: it rewrites the kernel as a loop of
  ordinary JAX operations, which any backend can run.
triggerScenarios: >-
  Kernel code is run on a laptop or in CI. JAX did not find the accelerator and fell back to the
  CPU. The inputs were placed on a CPU device, or the call sits under `jax.default_device` with a
  CPU.
commonSituations: >-
  A model whose configuration selects flash or splash attention, started on a machine without the
  hardware that the configuration was written for.
solutions:
  - >-
    To run on the CPU, pass `interpret=True` to `pl.pallas_call`. It is meant for checking results:
    it is slow, and it accepts operations and block shapes that the real compilers reject.
  - >-
    If the machine has an accelerator, print `jax.devices()`. When that lists only CPUs, unset
    `JAX_PLATFORMS` or install the CUDA or TPU build of JAX.
  - >-
    If the kernel belongs to a library, select its plain XLA implementation, usually an attention
    option named like `dot_product` or `xla`. Expect it to use more memory on long sequences.
  - >-
    For a TPU kernel that you cannot edit, call it inside `with pltpu.force_tpu_interpret_mode():`,
    where `pltpu` is `jax.experimental.pallas.tpu`. This simulates TPU memory on the CPU and suits
    small inputs only.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import pallas as pl

  def square_kernel(x_ref, o_ref):
      o_ref[...] = x_ref[...] ** 2

  x = jnp.arange(4.0)
  out_shape = jax.ShapeDtypeStruct(x.shape, x.dtype)

  # before
  pl.pallas_call(square_kernel, out_shape)(x)

  # after
  on_cpu = jax.default_backend() == "cpu"
  y = pl.pallas_call(square_kernel, out_shape, interpret=on_cpu)(x)
  assert y.tolist() == [0.0, 1.0, 4.0, 9.0]
tags: [pallas, cpu]
backgroundTag: unsupported-on-platform
