id: "1907c96b94f1"
repo: jax-ml/jax
slug: arithmetic-on-a-key
writtenBy: model
errorMessage: "{fun_name} does not accept dtypes {dtypes}."
errorClass: TypeError
documentation: >-
  One operand of a `jax.numpy` operation is a typed PRNG key, which appears in the message as a
  dtype like `key<fry>`. A key is not a number, so it cannot be added to or scaled. Raw `uint32`
  keys allow such arithmetic, which is why this can appear after a move to `jax.random.key`.
triggerScenarios: >-
  New keys are made with `key + i`. An optimiser step or a moving average is mapped over a state
  that contains a key. A key and a data argument were swapped.
solutions:
  - cause: >-
      Arithmetic is mapped over a whole state that contains a key, as in a moving average of an NNX
      model with dropout.
    fix: >-
      Map over the parameters only, such as `nnx.state(model, nnx.Param)` or `eqx.filter(model,
      eqx.is_inexact_array)`. If no tree is involved, a key and a data argument were swapped.
    sign: The other dtype is a float.
    when: {text: ["float*", bfloat16]}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import nnx

      state = nnx.State({"w": nnx.Param(jnp.array(4.0)), "key": nnx.RngKey(jax.random.key(0))})

      # before
      jax.tree.map(lambda x: 0.5 * x, state)

      # after
      halved = jax.tree.map(lambda x: 0.5 * x, nnx.filter_state(state, nnx.Param))
      assert jax.tree.leaves(halved) == [2.0]
  - cause: New keys are made by adding a number to a key.
    fix: Derive a key for each step or worker with `jax.random.fold_in(key, i)`.
    sign: The operation is `add`, and the other dtype is an integer.
    when: {value: fun_name, holds: add, text: [int32, int64, uint32]}
    example: |
      import jax

      key = jax.random.key(0)

      # before
      draws = [jax.random.uniform(key + step) for step in range(3)]

      # after
      draws = [jax.random.uniform(jax.random.fold_in(key, step)) for step in range(3)]
      assert len({float(d) for d in draws}) == 3
tags: [random, numpy, dtypes]
backgroundTag: prng-key-misuse
