id: "1907c96b94f1"
repo: jax-ml/jax
slug: arithmetic-on-a-key
writtenBy: model
errorMessage: "{fun_name} does not accept dtypes {dtypes}."
errorClass: TypeError
documentation: >-
  One operand of a `jax.numpy` operation is a typed random key, which appears in the message as a
  dtype like `key<fry>`. A key is not a number, so it cannot be added to or scaled. Raw `uint32`
  keys allow such arithmetic, which is why this can appear after a move to `jax.random.key`.
triggerScenarios: >-
  New keys are made with `key + i`. An optimiser step or a moving average is mapped over a state
  that contains a key. A key and a data argument were swapped.
solutions:
  - >-
    Derive a key for each step or worker with `jax.random.fold_in(key, i)`.
  - >-
    Apply updates only to the parameters, and carry the keys in a separate part of the state.
exampleFix: |
  import jax

  key = jax.random.key(0)

  # before
  draws = [jax.random.uniform(key + step) for step in range(3)]

  # after
  draws = [jax.random.uniform(jax.random.fold_in(key, step)) for step in range(3)]
  assert len({float(d) for d in draws}) == 3
tags: [random, numpy, dtypes]
backgroundTag: prng-key-misuse
