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
  - cause: A Pallas kernel is being compiled for the CPU, which can only interpret it.
    fix: >-
      Pass `interpret=True` to `pl.pallas_call`; it is slow, and accepts more than the real
      compilers. If the machine has an accelerator, find out why `jax.devices()` lacks it. For a
      library's kernel, select its XLA implementation, or run a TPU kernel under
      `pltpu.force_tpu_interpret_mode()`.
  - cause: GenCast's checkpoint selects splash attention, which is written for TPUs.
    fix: >-
      Set `denoiser_architecture_config.sparse_transformer_config.attention_type` to `"triblockdiag_mha"`
      before you build the model, or choose a TPU runtime. A GPU needs that setting too.
    sign: The traceback passes through `graphcast`.
    when: {paste: [graphcast, gencast, chunked_prediction_generator_multiple_runs]}
    only: {paste: [graphcast, gencast, chunked_prediction_generator_multiple_runs]}
    needs: GenCast and its weights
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
references:
  - https://github.com/google-deepmind/weathernext/issues/116
tags: [pallas, cpu]
backgroundTag: unsupported-on-platform
