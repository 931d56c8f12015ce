id: "f2e3512c1267"
repo: google/flax
slug: collection-is-immutable
writtenBy: model
errorMessage: "Cannot update variable \"{name}\" in \"{scope_path}\" because collection \"{col}\" is immutable."
errorClass: ModifyScopeVariableError
symptoms:
  - training a Flax model with BatchNorm fails in apply
  - running statistics cannot be written
  - forgot the mutable argument of apply
  - Linen model cannot write to its cache
documentation: >-
  The model tried to update a variable in a collection that is not listed in `mutable`, and `apply`
  treats such collections as read-only. With `mutable`, the call returns a pair: the output and the
  new values of those collections.
solutions:
  - cause: >-
      The model writes to a collection that `apply` was not allowed to change.
    fix: >-
      List the collection from the message in `mutable`: `y, updates = model.apply(variables, x,
      mutable=["cache"])`. Merge `updates` into the variables for the next call.
    sign: >-
      The collection is neither the parameters nor the batch statistics.
    when: {text: is immutable, unless: {text: [batch_stats, 'collection "params"']}}
    example: |
      from flax import linen as nn

      class Net(nn.Module):
          @nn.compact
          def __call__(self):
              calls = self.variable("counter", "calls", lambda: 0)
              calls.value += 1

      variables = {"counter": {"calls": 4}}

      # before
      Net().apply(variables)

      # after
      _, updates = Net().apply(variables, mutable=["counter"])
      assert updates == {"counter": {"calls": 5}}
  - cause: >-
      `BatchNorm` is in training mode and wants to update its running averages.
    fix: >-
      In training, call `y, updates = model.apply(variables, x, mutable=["batch_stats"])` and keep
      `updates["batch_stats"]`. In evaluation, set `use_running_average=True` instead.
    sign: >-
      The collection is "batch_stats".
    when: {text: batch_stats}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      model = nn.BatchNorm(use_running_average=False, momentum=0.5)
      x = jnp.array([[2.0], [6.0]])
      variables = model.init(jax.random.key(0), x)

      # before
      model.apply(variables, x)

      # after
      y, updates = model.apply(variables, x, mutable=["batch_stats"])
      assert updates["batch_stats"]["mean"].tolist() == [2.0]
tags: [linen]
backgroundTag: linen-variables
