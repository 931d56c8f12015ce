id: "cafac50c2549"
repo: google/flax
slug: no-variable-named-in-collection
writtenBy: model
errorMessage: "No Variable named \"{name}\" for collection \"{col}\" exists in \"{scope_path}\"."
errorClass: ScopeVariableNotFoundError
documentation: >-
  A collection passed to `apply` lacks a variable that the model needs, and the variable cannot be
  created because the collection is not mutable.
solutions:
  - cause: >-
      The collection is nested twice, was made for another model, or comes from an `init` that skipped this
      layer.
    fix: >-
      Print `jax.tree.map(jnp.shape, variables)`. If the collection's name shows twice, store
      `updates[name]` after `apply`, not all of `updates`. Otherwise restore it together with the parameters
      or, before training, take it from an `init` of the same model with the same flags. List it in
      `mutable` only if the variable should start afresh now, as a decoding cache does.
    example: |
      import jax
      from flax import linen as nn

      class Net(nn.Module):
          @nn.compact
          def __call__(self):
              return self.variable("stats", "scale", lambda: 2.0).value

      # before
      Net().apply({"stats": {"gain": 2.0}})

      # after
      assert Net().apply(Net().init(jax.random.key(0))) == 2.0
  - cause: >-
      The `batch_stats` collection is nested twice, or belongs to another model.
    fix: >-
      Print its keys. If `"batch_stats"` is one, all that `apply` returned was stored: keep
      `updates["batch_stats"]` after each training step, not `updates`. Otherwise load the
      statistics that were saved with these parameters. Do not evaluate
      with `mutable` or with statistics from a new `init`: that runs, but with mean 0 and variance 1 in
      place of the learned values.
    sign: >-
      The collection is "batch_stats".
    when: {text: 'collection "batch_stats"'}
    only: {text: 'collection "batch_stats"'}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      model = nn.BatchNorm(momentum=0.0, epsilon=0.0)
      x = jnp.array([[2.0], [6.0]])
      variables = model.init(jax.random.key(0), x, use_running_average=False)
      _, updates = model.apply(variables, x, use_running_average=False, mutable=["batch_stats"])

      def evaluate(stats):
          return model.apply({"params": variables["params"], "batch_stats": stats}, x, use_running_average=True)

      # before
      evaluate(updates)

      # after
      assert jnp.allclose(evaluate(updates["batch_stats"]), jnp.array([[-1.0], [1.0]]))
tags: [linen]
backgroundTag: linen-variables
