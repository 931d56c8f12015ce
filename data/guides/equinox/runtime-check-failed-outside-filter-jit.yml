id: "a5731b1a7342"
repo: patrick-kidger/equinox
slug: runtime-check-failed-outside-filter-jit
writtenBy: model
errorMessage: "{msg}\n\n\n--------------------\nAn error occurred during the runtime of your JAX program! Unfortunately you do not appear to be using `equinox.filter_jit` (perhaps you are using `jax.jit` instead?) and so further information about the error cannot be displayed. (Probably you are seeing a very large but uninformative error message right now.) Please wrap your program with `equinox.filter_jit`.\n--------------------"
errorClass: JaxRuntimeError
documentation: >-
  An `eqx.error_if` check failed inside a function whose outermost wrapper is not `eqx.filter_jit`. JAX
  reports it as a failed callback, with a long stack that is not about your mistake.
triggerScenarios: >-
  A Diffrax, Optimistix or Lineax call, or a check of your own, that fails under `jax.jit`.
solutions:
  - cause: A run-time check failed, and its reason is buried in the output.
    fix: >-
      Search the output for `_EquinoxRuntimeError:` and act on the sentence after it. Replace the outermost
      `jax.jit` by `eqx.filter_jit` to see which line made the check. That improves the report only; the
      values still need correcting.
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      def log_density(scale):
          scale = eqx.error_if(scale, scale <= 0, "scale must be positive")
          return -jnp.log(scale)

      raw = jnp.array(-1.0)

      # before
      jax.jit(log_density)(raw).block_until_ready()

      # after
      assert jnp.allclose(eqx.filter_jit(log_density)(jnp.exp(raw)), 1.0)
tags: [debugging]
backgroundTag: callback-contract
