id: "d5be4a01687d"
repo: jax-ml/jax
slug: metal-unable-to-serialize-mps-module
writtenBy: model
errorMessage: "Unable to serialize MPS module"
errorClass: JaxRuntimeError
needs: an Apple GPU with jax-metal
documentation: >-
  Apple's Metal plugin failed while turning the program into its own graph format. It does not say
  which operation it stumbled on, and the same code is normally valid on other backends.
triggerScenarios: >-
  Control flow that the plugin handles badly, such as a `lax.switch` whose branches return only
  constants.
solutions:
  - >-
    Run on the CPU with `JAX_PLATFORMS=cpu`, giving up the GPU.
  - >-
    Find the failing call by compiling smaller pieces. If it is a `lax.switch` or `lax.cond`,
    compute all the branches and choose with `jnp.where`, which does more work. Give each branch an
    input that is safe for it, as in `jnp.sqrt(jnp.where(x > 0, x, 1.0))`: a branch that is not
    chosen can still make the gradient NaN.
references:
  - https://github.com/jax-ml/jax/issues/20401
tags: [metal]
backgroundTag: unsupported-on-platform
