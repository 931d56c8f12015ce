id: "c942ab38f0f5"
repo: jax-ml/jax
slug: donate-the-same-buffer-twice
writtenBy: model
errorMessage: "Attempt to donate the same buffer twice in Execute() (flattened argument {index}, replica {replica}, partition {partition}, first use: {first})."
wordings:
  - "Attempt to donate the same buffer twice in Execute()"
errorClass: JaxRuntimeError
documentation: >-
  Two donated inputs are in fact one array, and its memory cannot hold two different results.
  `flattened argument` and `first use` are the two positions, counted over the leaves of all the
  arguments.
triggerScenarios: >-
  A state starts with `ema = params` or `target = params`. One array of zeros initialises both
  moments of an optimiser. Tied weights are stored under two keys.
solutions:
  - >-
    Give each leaf its own memory when you build the state, with `jax.tree.map(jnp.copy, state)`.
    Once before the first step is normally enough.
  - >-
    Store tied weights once, and use that one entry in both places inside the model.
  - >-
    Turn donation off for the argument if you can afford a second copy of it during the call.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def update(state):
      params = state["params"] - 0.5
      return {"params": params, "ema": 0.5 * (state["ema"] + params)}

  update = jax.jit(update, donate_argnums=0)
  params = jnp.ones(2)
  state = {"params": params, "ema": params}

  # before
  update(state)

  # after
  state = update(jax.tree.map(jnp.copy, state))
  assert state["ema"].tolist() == [0.75, 0.75]
references:
  - https://github.com/liesel-devs/liesel/pull/272
tags: [transfers, jit]
backgroundTag: deleted-or-donated-buffer
