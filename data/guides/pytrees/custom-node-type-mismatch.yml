id: "c7d5c926c0ac"
repo: jax-ml/jax
slug: custom-node-type-mismatch
writtenBy: model
errorMessage: "Custom node type mismatch: expected type: {expected_type}, value: {value}."
errorClass: ValueError
symptoms:
  - tree map over a FrozenDict and a plain dict fails
  - optimizer update fails after redefining the model class in a notebook
  - restored dict does not line up with my model object
documentation: >-
  One pytree has a custom node (an instance of a registered class) at a position where the other
  pytree has something else. JAX matches nodes by their exact class, so a `dict` with the same
  contents, or a subclass, will not do. The message gives the class it wanted and the value it
  found.
triggerScenarios: >-
  A `FrozenDict` meets a plain `dict`. A checkpoint was restored as nested dicts and is compared
  with the live state object. A notebook cell redefined the class, so old and new instances share a
  name but not a type.
commonSituations: >-
  Code that freezes an Optax weight-decay mask, run with Flax 0.7.1 or later, whose `init` returns
  plain dicts.
solutions:
  - cause: >-
      The wrong object was passed, such as a model for its state or an instance of a class since
      redefined.
    fix: >-
      Pass the same kind of object on both sides; with NNX that is `nnx.state(model, nnx.Param)`. If
      the value is one array, it may be a gradient for the data: check that the parameters are the
      first argument of the loss. If the two classes print alike, recreate the model and optimiser
      state, or restart the kernel.
    sign: The value is neither a dict nor a tuple.
    runOn: ["0.9.2"]
    example: |
      from collections import OrderedDict

      import jax

      params = OrderedDict(w=2.0)

      def loss(x, params):
          return params["w"] * x

      # before
      jax.tree.map(lambda p, g: p - g, params, jax.grad(loss)(0.5, params))

      # after
      grads = jax.grad(loss, argnums=1)(0.5, params)
      assert jax.tree.map(lambda p, g: p - g, params, grads)["w"] == 1.5
  - cause: A `FrozenDict` meets a plain `dict`.
    fix: >-
      Remove the `freeze` from masks and labels, or call `flax.core.unfreeze` on both trees before
      the optimiser is initialised.
    sign: The expected type is `FrozenDict`, and the value starts with `{`.
    when: {value: expected_type, holds: FrozenDict, text: "value: {"}
    example: |
      import flax
      import jax

      params = {"bias": 0.5, "kernel": 2.0}
      decay_mask = flax.core.freeze({"bias": False, "kernel": True})

      # before
      jax.tree.structure(decay_mask).flatten_up_to(params)

      # after
      assert jax.tree.structure(flax.core.unfreeze(decay_mask)).flatten_up_to(params) == [0.5, 2.0]
  - cause: A plain dict, often from a checkpoint, meets an object of a registered class.
    fix: >-
      Rebuild the class from the dict, or give the loader a fresh instance as its target. For an NNX state,
      fill one with `nnx.replace_by_pure_dict(state, restored)`. Compare the keys first, since entries that
      the dict lacks keep their initial values.
    sign: The value starts with `{`, and the expected type is some other class.
    when: {text: "value: {", unless: {value: expected_type, holds: FrozenDict}}
    example: |
      from collections import OrderedDict

      import jax

      params = OrderedDict(bias=0.5, kernel=2.0)
      decay_mask = {"bias": False, "kernel": True}
      treedef = jax.tree.structure(params)

      # before
      flags = treedef.flatten_up_to(decay_mask)

      # after
      flags = treedef.flatten_up_to(OrderedDict((k, decay_mask[k]) for k in params))
      assert flags == [False, True]
  - cause: The result of `tx.update` or `value_and_grad` was passed on without unpacking.
    fix: >-
      Take the half you need: the updates come first in `updates, opt_state`, and the gradients
      second in `loss, grads`.
    sign: The value is a tuple that contains the expected object.
    when: {text: "value: ("}
    runOn: ["0.9.2"]
    example: |
      from collections import OrderedDict

      import jax

      params = OrderedDict(w=2.0)
      result = jax.value_and_grad(lambda p: p["w"] ** 2)(params)

      # before
      jax.tree.map(lambda p, g: p - 0.25 * g, params, result)

      # after
      loss, grads = result
      assert jax.tree.map(lambda p, g: p - 0.25 * g, params, grads)["w"] == 1.0
  - cause: >-
      One tree has NNX `Param` objects where the other has bare arrays, as with a mask or labels made
      from `nnx.state`.
    fix: >-
      Pass the mask of `optax.adamw`, or the labels of `optax.partition`, as a function of the
      parameters and not as a finished tree. `nnx.Optimizer` unwraps the parameters for each update. In
      a `jax.tree.map` of your own, take both trees from `nnx.to_pure_dict`.
    sign: >-
      The expected type is `Param`, and the value is an array.
    when: {value: expected_type, holds: variablelib.Param, unless: {text: ["value: {", "value: ("]}}
    only: {value: expected_type, holds: Param}
references:
  - https://github.com/google/flax/issues/5372
  - https://github.com/ZhengYinan-AIR/FISOR/issues/5
  - https://github.com/philippe-eecs/IDQL/issues/4
  - https://github.com/NicolasZucchet/minimal-LRU/issues/2
  - https://github.com/google/flax/issues/2419
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
