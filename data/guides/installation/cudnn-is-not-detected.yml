id: "06f83fcfd557"
repo: jax-ml/jax
slug: cudnn-is-not-detected
writtenBy: model
errorMessage: "cuDNN is not detected."
errorClass: RuntimeError
documentation: >-
  The cuDNN attention kernel was requested, but JAX has no CUDA plugin loaded through which to reach
  it. There is no automatic fallback once an implementation has been named.
triggerScenarios: >-
  `implementation="cudnn"`, perhaps set in a model's configuration, on a CPU, TPU or AMD machine, or
  with a JAX installed without CUDA support.
solutions:
  - cause: The cuDNN kernel was requested from a JAX without its CUDA plugin.
    fix: >-
      On a machine with an NVIDIA GPU, install `"jax[cuda12]"`; a system cuDNN alone is not enough.
      On any other machine pass `implementation="xla"`, which runs on every backend but builds the
      whole attention matrix in memory.
    only: {platform: linux}
    example: |
      import jax
      import jax.numpy as jnp

      q = k = v = jnp.ones((1, 4, 2, 8), jnp.bfloat16)

      # before
      jax.nn.dot_product_attention(q, k, v, implementation="cudnn")

      # after
      out = jax.nn.dot_product_attention(q, k, v, implementation="xla")
      assert jnp.allclose(out, 1.0)
  - cause: cuDNN attention is not available on macOS or native Windows.
    fix: Change the argument to `implementation="xla"`, or leave it out.
    sign: The program is not running on Linux.
    when: {platform: [mac, windows]}
    only: {platform: [mac, windows]}
    needs: a Mac or Windows
tags: [nn, gpu]
backgroundTag: missing-dependency
