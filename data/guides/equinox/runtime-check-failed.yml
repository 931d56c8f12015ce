id: "c15c871f2e0f"
repo: patrick-kidger/equinox
slug: runtime-check-failed
writtenBy: model
errorMessage: "Above is the stack outside of JIT. Below is the stack inside of JIT:\n{last_stack_str}\nequinox.EquinoxRuntimeError: {last_msg}\n\n-------------------\n\nAn error occurred during the runtime of your JAX program.\n\n1) Setting the environment variable `EQX_ON_ERROR=breakpoint` is usually the most useful\nway to debug such errors. This can be interacted with using most of the usual commands\nfor the Python debugger: `u` and `d` to move up and down frames, the name of a variable\nto print its value, etc.\n\n2) You may also like to try setting `JAX_DISABLE_JIT=1`. This will mean that you can\n(mostly) inspect the state of your program as if it was normal Python.\n\n3) See `https://docs.kidger.site/equinox/api/debug/` for more suggestions."
errorClass: EquinoxRuntimeError
documentation: >-
  A check made with `eqx.error_if` failed while the compiled program ran. The reason is the one line after
  `equinox.EquinoxRuntimeError:`, and the stack just above it shows who made the check. The remaining
  text is the same for every such failure.
triggerScenarios: >-
  Values that break a condition in your own code or in a library built on Equinox, such as Diffrax, Optimistix
  or Lineax.
solutions:
  - cause: The values failed the check that the message describes.
    fix: >-
      Print the inputs of the call at the end of the inner stack with `jax.debug.print`, and correct them.
      To inspect them in a debugger, set `EQX_ON_ERROR=breakpoint` before Python starts. Under `vmap`,
      one bad example fails the whole batch.
    example: |
      import equinox as eqx
      import jax.numpy as jnp

      @eqx.filter_jit
      def log_density(scale):
          scale = eqx.error_if(scale, scale <= 0, "scale must be positive")
          return -jnp.log(scale)

      raw = jnp.array(-1.0)

      # before
      log_density(raw)

      # after
      assert jnp.allclose(log_density(jnp.exp(raw)), 1.0)
tags: [jit]
backgroundTag: callback-contract
