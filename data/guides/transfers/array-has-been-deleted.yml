id: "5fdc95200509"
repo: jax-ml/jax
slug: array-has-been-deleted
writtenBy: model
errorMessage: "Array has been deleted with shape={type}."
wordings:
  - "Array has been deleted."
  - "DeviceArray has been deleted."
errorClass: RuntimeError
common: 2
documentation: >-
  The Python object still exists, but the device memory behind it has been given up. Nearly always
  the array was donated: a function compiled with `donate_argnums` or `donate_argnames` was allowed
  to overwrite it with its result. The traceback shows the later use, so look for the donating call
  before that line.
triggerScenarios: >-
  A second name for the old state, such as the best parameters so far or a target network, is kept
  across a donating step. The step's result is not assigned back. A background checkpoint or logger
  reads the state after the next step has begun. Something called `.delete()`.
commonSituations: >-
  Using a Keras model's weights after an interrupted `fit`, or running a notebook cell again with
  state that its first run donated.
solutions:
  - >-
    Copy whatever must outlive the call before you make it, with `jax.tree.map(jnp.copy, params)`.
    Plain assignment does not copy. The copy takes as much device memory as the original.
  - >-
    Rebind the result, as in `state = step(state)`, and use only the returned value from then on.
  - >-
    Remove that argument from `donate_argnums`. Peak memory rises, because input and output then
    exist together.
  - >-
    If an interrupted step has already consumed the state, it cannot be recovered. Initialise it
    again or load a checkpoint.
exampleFix: |
  import jax
  import jax.numpy as jnp

  step = jax.jit(lambda params: params - 0.5, donate_argnums=0)
  params = jnp.ones(3)

  # before
  best = params
  params = step(params)
  print(best)

  # after
  best = jax.tree.map(jnp.copy, params)
  params = step(params)
  assert (best - params).tolist() == [0.5, 0.5, 0.5]
preventionTips:
  - >-
    `x.is_deleted()` is safe on any array, so you can use it to find the call that consumes one.
references:
  - https://github.com/talmolab/track-mjx/issues/192
tags: [transfers, jit]
backgroundTag: deleted-or-donated-buffer
