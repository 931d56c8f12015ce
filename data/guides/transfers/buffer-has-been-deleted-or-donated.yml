id: "fd951a5231a6"
repo: jax-ml/jax
slug: buffer-has-been-deleted-or-donated
writtenBy: model
errorMessage: "Invalid buffer passed to Execute() as argument {index} to replica {replica}: {status} Buffer has been deleted or donated."
wordings:
  - "Invalid buffer passed to Execute() as argument {index} to replica {replica}: {status} Donation requested for invalid buffer"
  - "Invalid buffer passed: buffer has been deleted or donated."
  - "Buffer has been deleted or donated."
errorClass: ValueError
runOn: ["0.10.2"]
symptoms:
  - calling the jitted step again with the old state fails
  - second call with donate_argnums crashes
  - forgot to rebind the state after a donating step
documentation: >-
  A compiled function was started with an input whose memory an earlier call had taken over through
  donation. The argument number counts the individual arrays after pytrees are flattened, so it may
  not match the position in your function's signature.
triggerScenarios: >-
  A loop or benchmark passes the same initial state to a donating function each time. A batch or key is
  donated along with the state and then reused.
solutions:
  - cause: An argument was donated in an earlier call, and is passed again.
    fix: >-
      Feed each call the result of the one before: `state = step(state)`. Keep arguments that you
      reuse, such as the batch, out of `donate_argnums`. To start several runs from one state, pass
      each a copy made with `jax.tree.map(jnp.copy, state)`.
    example: |
      import jax
      import jax.numpy as jnp

      step = jax.jit(lambda state: state + 1, donate_argnums=0)
      state = jnp.zeros(2)

      # before
      for _ in range(3):
          new_state = step(state)

      # after
      for _ in range(3):
          state = step(state)
      assert state.tolist() == [3.0, 3.0]
references:
  - https://github.com/jax-ml/jax/issues/9675
  - https://github.com/jax-ml/jax/issues/12514
tags: [transfers, jit]
backgroundTag: deleted-or-donated-buffer
