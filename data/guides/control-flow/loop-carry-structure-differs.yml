id: "9b46d5bd7f60"
repo: jax-ml/jax
slug: loop-carry-structure-differs
writtenBy: model
errorMessage: "{name} function carry input and carry output must have the same pytree structure, but they differ:\n\n{differences}\nRevise the function so that the carry output has the same pytree structure as the carry input."
wordings:
  - "Scanned function carry input and carry output must have the same pytree structure, but they differ:\n{differences}\nRevise the scanned function so that its output is a pair where the first element has the same pytree structure as the first argument."
  - "scan carry output and input must have same type structure, got {tree1} and {tree2}."
  - "body_fun output and input must have same type structure, got {tree1} and {tree2}."
errorClass: TypeError
common: 2
compare: trees
symptoms:
  - scan
  - while_loop
  - fori_loop
  - carry
  - loop state gains a new key inside scan
  - starting the loop state as None fails
  - forgot to return the state from the fori_loop body
  - loop state goes in as a list and comes back as a tuple
documentation: >-
  The loop body returned a carry whose pytree structure differs from that of the carry it received.
  A compiled loop has one slot for each array of the carry, so dict keys, tuple lengths, container
  classes and static fields must all stay the same in each step. The message gives the path of each
  difference; `None` counts as an empty pytree, so it never matches an array.
triggerScenarios: >-
  The body adds a dict key, or fills an entry that started as `None`. The carry starts as a list and
  comes back as a tuple. A scan body returns `a, b` where it means `(a, b), None`. A static field of
  a registered class is changed, or rebuilt as an object that does not compare equal.
commonSituations: >-
  Environment wrappers that add entries to an `info` or `metrics` dict in step but not in reset.
  Caches and optimiser states that are created on first use.
solutions:
  - cause: The body adds or drops a dict key, or returns a tuple of another length.
    fix: >-
      Check first that the extra key is not a misspelling: if you add a misspelt key to the initial
      carry, the loop runs but the real entry never changes. If it is new, add it to the initial
      carry as an array of the final shape and dtype. Return every entry that came in. Values that
      you only collect belong in the second output of `lax.scan`.
    sign: The message says that the lengths or the numbers of children do not match.
    when: {text: [numbers of children do not match, lengths do not match]}
    example: |
      import jax.numpy as jnp
      from jax import lax

      rewards = jnp.array([1.0, 2.0, 4.0])

      def step(state, reward):
          return {"total": state["total"] + reward, "last": reward}, None

      # before
      state, _ = lax.scan(step, {"total": 0.0}, rewards)

      # after
      state, _ = lax.scan(step, {"total": 0.0, "last": 0.0}, rewards)
      assert (state["total"], state["last"]) == (7.0, 4.0)
  - cause: Part of the carry starts as `None` and is filled by the body.
    fix: >-
      Start it as an array of the right shape and dtype, with a value that suits the first step:
      zeros for a sum, `-jnp.inf` for a maximum. The body's `is None` branch then never runs. If the
      first step has to build the state, call the body once in Python and loop over the remaining
      steps.
    sign: The input is a `NoneType`.
    when: {text: is a <class 'NoneType'> but}
    example: |
      import jax.numpy as jnp
      from jax import lax

      xs = jnp.array([1.0, 3.0, 6.0])

      def difference(previous, x):
          return x, x if previous is None else x - previous

      # before
      lax.scan(difference, None, xs)

      # after
      _, steps = lax.scan(difference, jnp.zeros(()), xs)
      assert steps.tolist() == [1.0, 2.0, 3.0]
  - cause: The body has no `return`, or returns `None` for part of the carry.
    fix: >-
      Return the whole new carry on every path. Updates such as `x.at[i].set(v)` give a new array,
      which must be returned.
    sign: The output is a `NoneType`.
    when: {text: carry output is a <class 'NoneType'>}
    example: |
      import jax.numpy as jnp
      from jax import lax

      # before
      def fill(i, out):
          out = out.at[i].set(i * i)

      lax.fori_loop(0, 3, fill, jnp.zeros(3, int))

      # after
      def fill(i, out):
          return out.at[i].set(i * i)

      assert lax.fori_loop(0, 3, fill, jnp.zeros(3, int)).tolist() == [0, 1, 4]
  - cause: A scan body returns `a, b` for a carry of two parts, so `b` is taken for the per-step output.
    fix: >-
      Return the whole carry as the first of two results: `return (a, b), None`.
    sign: The input carry is a tuple, and the output is a single array or one part of it.
    when:
      text: is a <class 'tuple'> but
      source: scan
      unless:
        text: [output is a <class 'list'>, output is a <class 'NoneType'>, carry component]
    example: |
      import jax.numpy as jnp
      from jax import lax

      xs = jnp.array([2.0, 4.0])

      # before
      lax.scan(lambda c, x: (c[0] + x, c[1] + 1), (0.0, 0), xs)

      # after
      (total, count), _ = lax.scan(lambda c, x: ((c[0] + x, c[1] + 1), None), (0.0, 0), xs)
      assert total / count == 3.0
  - cause: The carry goes in as one kind of container and comes back as another.
    fix: >-
      Use one class on both sides. A list, a tuple and a named tuple are different structures, and so
      are a dict and Flax's `FrozenDict`.
    sign: The message names two container classes, such as `list` and `tuple`.
    when:
      text: [is a <class 'list'> but, output is a <class 'list'>, FrozenDict]
      unless:
        text: [NoneType, ShapedArray, pytree leaf, numbers of children, pytree metadata]
    example: |
      from jax import lax

      def fibonacci(i, pair):
          return pair[1], pair[0] + pair[1]

      # before
      lax.fori_loop(0, 5, fibonacci, [0, 1])

      # after
      assert lax.fori_loop(0, 5, fibonacci, (0, 1))[0] == 5
  - cause: A dict comes back with a misspelt or renamed key.
    fix: >-
      Compare the two lists of keys, which the message prints as "pytree metadata", and use the same
      keys in the initial carry and in what the body returns. An `OrderedDict` must also keep their
      order.
    sign: Both sides are a `dict`, with different names after "pytree metadata".
    when: {text: "*dict'> with pytree metadata"}
    example: |
      import jax.numpy as jnp
      from jax import lax

      xs = jnp.array([1.0, 2.0])

      # before
      lax.scan(lambda state, x: ({"totl": state["total"] + x}, None), {"total": 0.0}, xs)

      # after
      state, _ = lax.scan(lambda state, x: ({"total": state["total"] + x}, None), {"total": 0.0}, xs)
      assert state["total"] == 3.0
  - cause: >-
      The body changes a static field, or builds the state anew with another optimiser or function in
      it.
    fix: >-
      Update the state that came in, with `state.replace(...)` or `state.apply_gradients(...)`. A field
      that must change has to be an array and not a static field.
    sign: >-
      The message prints two sets of "pytree metadata", which may differ only in a memory address.
    when: {text: pytree metadata, unless: {text: "*dict'> with pytree metadata"}}
    example: |
      import jax.numpy as jnp
      import optax
      from flax.training.train_state import TrainState
      from jax import lax

      def create(params):
          return TrainState.create(apply_fn=None, params=params, tx=optax.sgd(0.5))

      state = create({"w": jnp.array(4.0)})

      # before
      lax.fori_loop(0, 2, lambda i, s: create({"w": s.params["w"] / 2}), state)

      # after
      state = lax.fori_loop(0, 2, lambda i, s: s.apply_gradients(grads=s.params), state)
      assert state.params["w"] == 1.0
references:
  - https://github.com/jax-ml/jax/pull/15178
  - https://github.com/jax-ml/jax/pull/22857
tags: [control-flow, pytrees]
backgroundTag: control-flow-type-mismatch
