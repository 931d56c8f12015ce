id: "3d95ab750ad9"
repo: jax-ml/jax
slug: branch-output-structures-differ
writtenBy: model
errorMessage: "{api_name} branch outputs must have the same pytree structure, but they differ:\n\n{name1} is {info1}\n{name2} is {info2}\n\n{differences}\nRevise {name1} and/or {name2} so that they have the same pytree structure."
wordings:
  - "true_fun and false_fun output must have same type structure, got {tree1} and {tree2}."
  - "branch 0 and {i} outputs must have same type structure, got {tree1} and {tree2}."
  - "true_fun output must have same type structure as false_fun output, but there are differences: {differences}"
  - "branch 0 output must have same type structure as branch {i} output, but there are differences: {differences}"
  - "{what1} must have same type structure as {what2}, but there are differences: {details}"
errorClass: TypeError
compare: trees
symptoms:
  - cond
  - switch
  - if and else of cond return different numbers of values
  - cond fails when one side returns None
  - switch cases return dicts with different keys
documentation: >-
  Two branches of `lax.cond` or `lax.switch` packed their results differently. The call has a single
  return value whose containers are fixed while tracing, so the number of results, the dict keys and
  any static fields have to agree. In the older form of the message, each `*` in a `PyTreeDef` is
  one array.
triggerScenarios: >-
  A do-nothing branch returns `None`, or has no `return`, while the other returns a value. One
  branch returns an extra result or dict key. The branches return different classes, or the same
  class with different static fields.
solutions:
  - cause: The branches return different numbers of results, or different dict keys.
    fix: >-
      Return the same containers from each. Where only one branch has a value, return zeros of that
      shape from the others, with a boolean that says whether it is real.
    sign: The message compares lengths, keys or container classes.
    example: |
      import jax.numpy as jnp
      from jax import lax

      errors, evaluate = jnp.array([1.0, 3.0]), jnp.array(False)

      def report():
          return {"loss": errors.mean(), "valid": True}

      # before
      lax.cond(evaluate, report, lambda: {"valid": False})

      # after
      metrics = lax.cond(evaluate, report, lambda: {"loss": 0.0, "valid": False})
      assert metrics["loss"] == 0.0 and not metrics["valid"]
  - cause: One branch returns `None`, or has no `return`.
    fix: >-
      A branch with nothing to do should hand back its operand unchanged. If the branches exist only
      for a side effect such as `jax.debug.print`, make all of them return `None`.
    sign: The message mentions `NoneType`.
    when: {text: [NoneType, PyTreeDef(None)]}
    only: {text: [NoneType, None]}
    example: |
      import jax.numpy as jnp
      from jax import lax

      state = {"position": jnp.array(3.0)}
      done = jnp.array(False)

      def reset(state):
          return {"position": jnp.zeros_like(state["position"])}

      # before
      state = lax.cond(done, reset, lambda state: None, state)

      # after
      state = lax.cond(done, reset, lambda state: state, state)
      assert state["position"] == 3.0
references:
  - https://github.com/jax-ml/jax/pull/25800
  - https://github.com/brainpy/BrainPy/issues/465
tags: [control-flow, pytrees]
backgroundTag: control-flow-type-mismatch
