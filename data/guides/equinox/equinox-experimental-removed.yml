id: equinox-experimental-removed
repo: patrick-kidger/equinox
slug: equinox-experimental-removed
writtenBy: model
errorMessage: "No module named 'equinox.experimental'"
wordings:
  - "module 'equinox' has no attribute 'experimental'"
  - "cannot import name 'experimental' from 'equinox'"
errorClass: ModuleNotFoundError
documentation: >-
  The code uses `equinox.experimental`, a removed module that held `BatchNorm`, `SpectralNorm` and
  hidden state. The layers moved to `eqx.nn` in Equinox 0.10.3, where their state is passed in and
  returned explicitly.
triggerScenarios: Importing Eqxvision, or other code written for Equinox 0.10.2 or earlier.
solutions:
  - cause: The code uses the old stateful layers.
    fix: >-
      Use `eqx.nn.BatchNorm`, build the model with `eqx.nn.make_with_state`, and call it as `y,
      state = norm(x, state)`. To run a package unchanged, give it an environment of its own with
      Equinox 0.10.2, whose old `BatchNorm` still runs on JAX 0.4.13.
    install: [equinox==0.10.2, jax==0.4.13]
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      # before
      from equinox.experimental import BatchNorm

      # after
      norm, state = eqx.nn.make_with_state(eqx.nn.BatchNorm)(1, "batch", mode="ema")
      x = jnp.array([[1.0], [3.0]])
      batched = jax.vmap(norm, in_axes=(0, None), out_axes=(0, None), axis_name="batch")
      y, state = batched(x, state)
      assert jnp.allclose(y.ravel(), jnp.array([-1.0, 1.0]), atol=1e-3)
references:
  - https://github.com/paganpasta/eqxvision/issues/70
tags: [deprecations]
backgroundTag: removed-api
