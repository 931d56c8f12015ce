id: arithmetic-on-a-pytree
repo: jax-ml/jax
slug: arithmetic-on-a-pytree
writtenBy: model
errorMessage: "unsupported operand type(s) for {op}: {left} and 'dict'"
wordings:
  - "unsupported operand type(s) for {op}: 'dict' and {right}"
  - "unsupported operand type(s) for {op}: 'list' and 'list'"
  - "can't multiply sequence by non-int of type 'float'"
errorClass: TypeError
needsEvidence: true
documentation: >-
  Gradients have the structure of the parameters. When that is a dict, a list or a tuple, Python's operators
  do not reach the arrays inside.
solutions:
  - cause: >-
      Arithmetic is done on a whole pytree of parameters or gradients.
    fix: >-
      Apply it to each leaf: `params = jax.tree.map(lambda p, g: p - lr * g, params, grads)`. Add an Optax
      optimizer's updates with `optax.apply_updates(params, updates)`.
    sign: >-
      The failing line computes with a container of parameters or gradients.
    when:
      - {source: [grads, grad, updates, params, gradients], whose: reader, paste: [jax, jnp, lax, nnx,
         flax, optax, haiku, numpyro, eqx, equinox, value_and_grad, opt_state, apply_fn],
         unless: [{text: ['*ArrayImpl', '*Tracer']}, {source: ['tree.map(', 'tree_map(']}]}
      - {source: [grads, grad, updates, params, gradients], whose: reader, variables: [': float32[',
         '{float32[', ': int32['], unless: [{text: ['*ArrayImpl', '*Tracer']}, {source: ['tree.map(',
         'tree_map(']}]}
      - {source: ['* grads', '+ updates'], caller: ['params -', 'params +'],
         unless: [{text: ['*ArrayImpl', '*Tracer']}, {paste: [tf, tensorflow, torch]}]}
    example: |
      import jax
      import jax.numpy as jnp

      params, grads = {"w": jnp.ones(1)}, {"w": jnp.ones(1)}

      # before
      params = params - 0.5 * grads

      # after
      params = jax.tree.map(lambda p, g: p - 0.5 * g, params, grads)
      assert params["w"].tolist() == [0.5]
tags: [pytrees]
backgroundTag: wrong-argument-type
