id: "33612ef5edfb"
repo: jax-ml/jax
slug: structure-error-different-types
writtenBy: model
errorMessage: "pytree structure error: different types at key path\n    {name}{key_path}\nAt that key path, the prefix pytree {name} has a subtree of type\n    {prefix_type}\nbut at the same key path the full pytree has a subtree of different type\n    {full_type}."
errorClass: ValueError
documentation: >-
  Two pytrees whose structures must match have different node types, such as a list and a tuple, at
  the key path shown. The "prefix pytree" is the first tree given to `jax.tree.map`, or a
  specification such as `in_shardings` or `in_specs`; the "full pytree" is the other tree or the
  actual values. The prefix may stop early with a leaf, but any container it does have must be of
  exactly the same class.
triggerScenarios: >-
  A pair such as `(loss, grads)` or `(updates, opt_state)` is passed whole. A list meets a tuple, or
  a `dict` meets a `FrozenDict`. A model or a training state meets its own parameters. The first
  tree has `None` where the second has an array.
solutions:
  - cause: One tree has a list where the other has a tuple.
    fix: >-
      If the path is just `tree_map tree` and the tuple is a whole `(loss, grads)`, unpack it first.
      Otherwise use one container on both sides at the path shown, for example with `list(...)`. If
      the tuple is a shape, put the tree of arrays first.
    sign: The two types are `list` and `tuple`.
    when:
      - text: <class 'tuple'>
        value: prefix_type
        holds: list
        unless:
          - {frames: optax, unless: {text: ['tree[', tree.*]}}
          - {function: apply_updates, unless: {text: ['tree[', tree.*]}}
      - text: <class 'tuple'>
        value: full_type
        holds: list
        unless:
          - {frames: optax, unless: {text: ['tree[', tree.*]}}
          - {function: apply_updates, unless: {text: ['tree[', tree.*]}}
    example: |
      import jax

      params = {"layers": [1.0, 2.0]}
      grads = {"layers": (0.5, 0.25)}

      # before
      jax.tree.map(lambda p, g: p - g, params, grads)

      # after
      grads = {"layers": list(grads["layers"])}
      assert jax.tree.map(lambda p, g: p - g, params, grads) == {"layers": [0.5, 1.75]}
  - cause: >-
      `apply_updates` was given a pair in place of the updates.
    fix: >-
      Unpack the optimiser's result in this order: `updates, opt_state = tx.update(grads, opt_state,
      params)`. If you already do, the pair came in with the gradients: write `loss, grads =
      jax.value_and_grad(f)(params)`.
    sign: The traceback goes through `apply_updates`, and one type is `tuple`.
    when: {function: apply_updates, text: "<class 'tuple'>", unless: {text: ["tree[", "tree.*"]}}
    example: |
      import jax.numpy as jnp
      import optax

      params, grads = {"w": jnp.array(2.0)}, {"w": jnp.array(4.0)}
      tx = optax.sgd(0.25)
      opt_state = tx.init(params)

      # before
      updates = tx.update(grads, opt_state, params)
      params = optax.apply_updates(params, updates)

      # after
      updates, opt_state = tx.update(grads, opt_state, params)
      assert optax.apply_updates(params, updates)["w"] == 1.0
  - cause: The gradients are still inside the tuple that the gradient function returned.
    fix: >-
      Unpack it: `loss, grads = jax.value_and_grad(f)(params)`. With `has_aux=True`, `jax.grad`
      gives `grads, aux` and `jax.value_and_grad` gives `(loss, aux), grads`. Write `argnums=0`, not
      `(0,)`. Equinox's filtered versions return the same pairs.
    sign: One type is `tuple`, and the key path is just `tree_map tree`.
    when:
      - {frames: optax, value: prefix_type, holds: tuple, unless: [{function: apply_updates}, {text: ["tree[", "tree.*"]}]}
      - {text: tree_map, value: full_type, holds: tuple, unless: [{function: apply_updates}, {value: prefix_type, holds: [list, NoneType]}, {text: ["tree[", "tree.*"]}]}
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      params = {"w": jnp.array(2.0)}
      tx = optax.sgd(0.25, momentum=0.9)
      loss_and_grad = jax.value_and_grad(lambda p: p["w"] ** 2)

      # before
      grads = loss_and_grad(params)
      tx.update(grads, tx.init(params))

      # after
      loss, grads = loss_and_grad(params)
      updates, opt_state = tx.update(grads, tx.init(params))
      assert updates["w"] == -1.0
  - cause: One tree is a Flax `FrozenDict` and the other a plain `dict`.
    fix: >-
      Apply `flax.core.unfreeze` to the parameters and to any mask or labels, before `tx.init`. It
      accepts both kinds, and current Flax makes plain dicts.
    sign: The two types are `FrozenDict` and `dict`.
    when:
      - {text: "<class 'dict'>", value: prefix_type, holds: FrozenDict}
      - {text: "<class 'dict'>", value: full_type, holds: FrozenDict}
    example: |
      import flax
      import jax.numpy as jnp
      import optax

      params = flax.core.freeze({"w": jnp.array(2.0)})
      grads = {"w": jnp.array(4.0)}
      tx = optax.sgd(0.25, momentum=0.9)

      # before
      tx.update(grads, tx.init(params))

      # after
      params = flax.core.unfreeze(params)
      updates, _ = tx.update(grads, tx.init(params))
      assert updates["w"] == -1.0
  - cause: The optimiser was given fields that have no gradient, as in an unfiltered Equinox model.
    fix: >-
      Pass `eqx.filter(model, eqx.is_inexact_array)` to both `optim.init` and `optim.update`, and apply the
      result with `eqx.apply_updates`. `eqx.is_array` is too wide if the model has integer arrays. A Python
      float is filtered out too, so store one that should be trained as a `jnp.array`. Outside Equinox, give
      the parameters `None` wherever the gradients have it.
    sign: The first type is `NoneType`, and the traceback goes through Optax.
    when: {frames: optax, value: prefix_type, holds: NoneType}
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp
      import optax

      class Scale(eqx.Module):
          weight: jax.Array
          power: int

      model, optim = Scale(jnp.array(3.0), 2), optax.adam(0.5)
      grads = eqx.filter_grad(lambda m: m.weight**m.power)(model)

      # before
      optim.update(grads, optim.init(model))

      # after
      params = eqx.filter(model, eqx.is_inexact_array)
      updates, _ = optim.update(grads, optim.init(params), params)
      assert jnp.isclose(eqx.apply_updates(model, updates).weight, 2.5)
  - cause: >-
      An NNX `State`, such as the result of `nnx.grad`, meets the model itself or a plain dict.
    fix: >-
      Give Optax `nnx.state(model, nnx.Param)` in place of the model, and write the new values back
      with `nnx.update(model, params)`; `nnx.Optimizer` does both for you. To combine a state with a
      dict, convert it with `nnx.to_pure_dict`.
    sign: One type is `flax.nnx.statelib.State`.
    when:
      text: statelib.State
      unless: [{text: ["<class 'tuple'>", NoneType]}, {frames: optax/transforms/_masking.py}]
    example: |
      import jax.numpy as jnp
      import optax
      from flax import nnx

      class Scale(nnx.Module):
          def __init__(self):
              self.w = nnx.Param(jnp.array(2.0))

      model = Scale()
      updates = nnx.grad(lambda m: -0.5 * m.w[...])(model)

      # before
      optax.apply_updates(model, updates)

      # after
      nnx.update(model, optax.apply_updates(nnx.state(model, nnx.Param), updates))
      assert model.w[...] == 1.5
  - cause: >-
      The gradient is with respect to the data, because the parameters are not the loss's first
      argument.
    fix: >-
      Move the parameters to the front, or give their position as in `jax.grad(loss, argnums=1)`. If
      they are first already, check that you unpack `loss, grads` in that order.
    sign: The whole second tree, which should be the gradients, is a single array.
    when:
      - function: apply_updates
        value: full_type
        holds: [ArrayImpl, '*Tracer']
        unless: [{value: prefix_type, holds: [tuple, NoneType]}, {text: ['tree[', tree.*]}]
      - source: grad*
        value: full_type
        holds: [ArrayImpl, '*Tracer']
        unless:
          - {value: prefix_type, holds: [tuple, NoneType, State]}
          - {text: ['tree[', tree.*]}
          - {frames: optax}
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      def loss(x, params):
          return -params["w"] * x

      params, x = {"w": jnp.array(2.0)}, jnp.array(0.5)

      # before
      optax.apply_updates(params, jax.grad(loss)(x, params))

      # after
      assert optax.apply_updates(params, jax.grad(loss, argnums=1)(x, params))["w"] == 1.5
  - cause: The first tree of your own `jax.tree.map` has `None` where another tree has a value.
    fix: >-
      Pass `is_leaf=lambda x: x is None`, and say in the mapped function what a `None` entry gives.
    sign: The first type is `NoneType`, without Optax in the traceback.
    when: {text: tree_map, value: prefix_type, holds: NoneType, unless: {frames: optax}}
    example: |
      import jax

      params, grads = {"embed": 5.0, "head": 2.0}, {"embed": None, "head": 0.5}

      # before
      jax.tree.map(lambda g, p: p - g, grads, params)

      # after
      new = jax.tree.map(lambda g, p: p if g is None else p - g, grads, params, is_leaf=lambda x: x is None)
      assert new == {"embed": 5.0, "head": 1.5}
  - cause: A whole training state was passed where its parameters belong.
    fix: Pass `state.params`, and put the result back with `state.replace(params=...)`.
    sign: The types are `TrainState` and `dict`.
    when:
      - {text: "<class 'dict'>", value: prefix_type, holds: "*TrainState"}
      - {text: "<class 'dict'>", value: full_type, holds: "*TrainState"}
    example: |
      import optax
      from flax.training.train_state import TrainState

      state = TrainState.create(apply_fn=None, params={"w": 4.0}, tx=optax.sgd(0.1))
      target = {"w": 0.0}

      # before
      optax.incremental_update(state, target, 0.25)

      # after
      assert optax.incremental_update(state.params, target, 0.25) == {"w": 1.0}
  - cause: >-
      A dict with two keys, often the result of `jax.grad`, was unpacked as a pair, which gives its
      keys.
    fix: >-
      `jax.grad` returns the gradient alone. For the loss too, write `loss, grads =
      jax.value_and_grad(f)(params)`.
    sign: >-
      The types are `dict` and `str`, and the key path is just `tree_map tree`.
    when:
      - text: tree_map
        value: full_type
        holds: str
        unless: [{text: ["tree[", "tree.*"]}, {value: prefix_type, holds: [list, tuple, NoneType]}]
    example: |
      import jax

      params = {"w": 2.0, "b": 3.0}

      def f(p):
          return p["w"] * p["b"]

      # before
      loss, grads = jax.grad(f)(params)
      jax.tree.map(lambda p, g: p - g, params, grads)

      # after
      loss, grads = jax.value_and_grad(f)(params)
      assert jax.tree.map(lambda p, g: p - g, params, grads) == {"w": -1.0, "b": 1.0}
  - cause: The two trees have nodes of other kinds at the path shown, such as a dict and an array.
    fix: >-
      Print `jax.tree.structure` of both, and build the one that is wrong from the other. Masks and
      shardings made by `jax.tree.map` over the real value inherit its containers.
    sign: The two types fit none of the other causes.
  - cause: >-
      An Optax mask or tree of labels was built in advance for an NNX model, and has other nodes than
      `nnx.Optimizer` passes.
    fix: >-
      Give Optax a function that builds it, as in `mask=lambda params: jax.tree.map(lambda p: p.ndim >
      1, params)`. For the labels of `optax.partition`, use `jax.tree.map_with_path` in that function.
      It then fits both the `Param` objects that Optax sees at the start and the bare arrays that it
      sees in each update.
    sign: >-
      One type is an NNX `Param` or `State`, and the traceback goes through Optax's masking.
    when: {frames: optax/transforms/_masking.py, text: [variablelib.Param, statelib.State]}
    only: {text: [variablelib.Param, statelib.State]}
    example: |
      import jax
      import jax.numpy as jnp
      import optax
      from flax import nnx

      model = nnx.Linear(1, 1, kernel_init=nnx.initializers.ones, bias_init=nnx.initializers.ones, rngs=nnx.Rngs(0))
      grads = nnx.grad(lambda m: 0 * m(jnp.ones(1)).sum())(model)

      def matrices(params):
          return jax.tree.map(lambda p: p.ndim > 1, params)

      # before
      tx = optax.adamw(1.0, weight_decay=0.5, mask=matrices(nnx.state(model, nnx.Param)))
      nnx.Optimizer(model, tx, wrt=nnx.Param).update(model, grads)

      # after
      tx = optax.adamw(1.0, weight_decay=0.5, mask=matrices)
      nnx.Optimizer(model, tx, wrt=nnx.Param).update(model, grads)
      assert (model.kernel[0, 0], model.bias[0]) == (0.5, 1.0)
references:
  - https://github.com/jax-ml/jax/issues/31256
  - https://github.com/google-deepmind/optax/issues/1148
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
