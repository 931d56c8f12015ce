id: "65d8fcb83194"
repo: jax-ml/jax
slug: buffer-donated-and-used-in-one-call
writtenBy: model
errorMessage: "Attempt to use a buffer that was previously donated in the same call to Execute()"
wordings:
  - "Attempt to donate a buffer which is also used by the same call to Execute()"
errorClass: JaxRuntimeError
documentation: >-
  One array was passed twice, once in a donated position and once in an ordinary one. The
  computation could overwrite it while still needing to read it. Which of the two wordings you get
  depends only on which position comes first.
triggerScenarios: >-
  A frozen reference or target network starts out as the very same arrays as the trained parameters.
  A leaf of the donated state is also passed as a separate argument.
solutions:
  - cause: One array is passed twice in a call, once as a donated argument.
    fix: >-
      Make the read-only argument a real copy with `jax.tree.map(jnp.copy, params)`, also each time
      you refresh it. Or read the value from the donated state inside the function, and drop the
      extra argument.
exampleFix: |
  import jax
  import jax.numpy as jnp

  step = jax.jit(lambda params, target: params + 0.5 * target, donate_argnums=0)
  params = jnp.ones(2)

  # before
  target = params
  params = step(params, target)

  # after
  target = jax.tree.map(jnp.copy, params)
  params = step(params, target)
  assert params.tolist() == [1.5, 1.5] and target.tolist() == [1.0, 1.0]
references:
  - https://github.com/jax-ml/jax/issues/9635
tags: [transfers, jit]
backgroundTag: deleted-or-donated-buffer
