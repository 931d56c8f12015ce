id: "43d0bbef6304"
repo: jax-ml/jax
slug: block-until-ready-on-donated-buffer
writtenBy: model
errorMessage: "BlockHostUntilReady() called on deleted or donated buffer"
wordings:
  - "GetReadyFuture() called on deleted or donated buffer"
errorClass: JaxRuntimeError
documentation: >-
  `block_until_ready` waits for an array's contents, and this array no longer has any. It was
  donated to a later computation or deleted before the wait began.
triggerScenarios: >-
  Timing code waits on the input of a donating step instead of its output. A list of earlier states
  is waited on at the end of a loop, when all but the last have been donated.
solutions:
  - cause: The array being waited for was donated to a later step.
    fix: >-
      Wait on the newest result only: the earlier steps have finished once it is ready. To wait for
      a particular step, wait on an output that is not donated onward, such as its loss.
exampleFix: |
  import jax
  import jax.numpy as jnp

  step = jax.jit(lambda state: 2 * state, donate_argnums=0)
  history = [jnp.ones(2)]
  for _ in range(3):
      history.append(step(history[-1]))

  # before
  history[1].block_until_ready()

  # after
  assert history[-1].block_until_ready().tolist() == [8.0, 8.0]
tags: [transfers]
backgroundTag: deleted-or-donated-buffer
