id: "fcce5d30ff48"
repo: jax-ml/jax
slug: mlir-translation-rule-not-found
writtenBy: model
errorMessage: "MLIR translation rule for primitive '{primitive}' not found for platform {platform}"
wordings:
  - "MLIR translation rule for primitive '{primitive}' not found for platforms {platforms}"
  - "XLA translation rule for primitive '{primitive}' not found"
errorClass: NotImplementedError
documentation: >-
  To compile a program, JAX needs a lowering for each primitive on the target platform. The message
  names the operation and the platform that lacks one. The same operation may well work on another
  device.
triggerScenarios: >-
  An operation that exists only on some backends, such as `schur` away from the CPU, or much of
  linear algebra on Apple's Metal plugin. An extension installed without its GPU kernels, or a
  GPU-only kernel run on the CPU. A primitive of your own with no lowering.
solutions:
  - >-
    If the primitive is yours, register a lowering with `jax.interpreters.mlir.register_lowering`;
    `jax.interpreters.mlir.lower_fun` builds one from JAX code. If it is not, run that step on a
    platform that supports it, usually the CPU.
  - >-
    To use the CPU, set `JAX_PLATFORMS=cpu` for the whole program, or move the inputs with
    `jax.device_put(x, jax.devices("cpu")[0])` and do that step outside the jitted function. You
    lose the accelerator for that work.
  - >-
    For a library's primitive, install a build made for your platform and JAX release. If the
    message says `cpu` on a GPU machine, first check that `jax.devices()` lists the GPU.
  - >-
    Choose an operation that the platform has, for example `jnp.linalg.eigh` in place of
    `jnp.linalg.eig` for a symmetric matrix on a TPU.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.extend.core import Primitive
  from jax.interpreters import mlir

  triple_p = Primitive("triple")
  triple_p.def_abstract_eval(lambda x: x)

  # before
  jax.jit(triple_p.bind)(jnp.float32(2.0))

  # after
  mlir.register_lowering(triple_p, mlir.lower_fun(lambda x: 3 * x, multiple_results=False))
  assert jax.jit(triple_p.bind)(jnp.float32(2.0)) == 6.0
references:
  - https://github.com/flatironinstitute/jax-finufft/issues/64
  - https://github.com/exoplanet-dev/celerite2/issues/155
tags: [jit, xla]
backgroundTag: missing-transformation-rule
