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
documentation: >-
  The loop body returned its state in different containers from the ones it received. A compiled
  loop has one slot for each array of the carry, so dict keys, tuple lengths, container classes and
  static fields must all survive a step. The message gives the path of each difference; `None`
  counts as an empty container, so it never matches an array.
triggerScenarios: >-
  The body adds a dict key, or fills an entry that started as `None`. The carry starts as a list and
  comes back as a tuple. A scan body returns `a, b` where it means `(a, b), None`. A static field of
  a registered class is changed, or rebuilt as an object that does not compare equal.
commonSituations: >-
  Environment wrappers that add entries to an `info` or `metrics` dict in step but not in reset.
  Caches and optimiser states that are created on first use.
solutions:
  - >-
    Give the initial carry every entry that the body returns, with a placeholder array of the final
    shape and dtype for those not yet known.
  - >-
    Return the same container class that came in: a list, a tuple and a named tuple are three
    different structures. In `lax.scan`, wrap the whole state as the first of two results.
  - >-
    If the first step builds the state, call the body once in Python and loop over the remaining
    steps from its result. The body is then traced twice.
  - >-
    If the message points at pytree metadata, stop changing that field in the loop or register it as
    data.
exampleFix: |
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
references:
  - https://github.com/jax-ml/jax/pull/15178
  - https://github.com/jax-ml/jax/pull/22857
tags: [control-flow, pytrees]
backgroundTag: control-flow-type-mismatch
