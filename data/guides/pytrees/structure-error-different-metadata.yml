id: "340574919d1c"
repo: jax-ml/jax
slug: structure-error-different-metadata
writtenBy: model
errorMessage: "pytree structure error: different pytree metadata at key path\n    {name}{key_path}\nAt that key path, the prefix pytree {name} has a subtree of type\n    {type}\nwith metadata\n    {prefix_metadata}\nbut at the same key path the full pytree has a subtree of the same type but with metadata\n    {full_metadata}\nso the diff in the metadata at these pytree nodes is\n{diff}"
errorClass: ValueError
documentation: >-
  The two trees have the same class and number of children at this path, but the non-array
  information stored with the node differs. For a dict that means the key names; for a registered
  class it means the static fields. In the closing diff, `-` marks the named tree and `+` the one
  matched against it.
triggerScenarios: >-
  A dict key is spelled differently on one side. A static field holds a function or optimiser
  created separately for each tree, so only a memory address differs. A static setting was changed
  after the shardings were derived.
commonSituations: >-
  Computing shardings from `jax.eval_shape` of an initialiser that builds a new Optax optimiser on
  each call, then using them for the real training state.
solutions:
  - cause: A dict key or a layer has another name in one tree, or one tree is nested a level deeper.
    fix: >-
      Compare the `-` and `+` lines and rename the key. If one side shows only `params`, pass
      `variables["params"]` there. If the names belong to different modules, take both trees from the
      same one.
    sign: The metadata is a list of key names.
    when:
      text: <class 'dict'>
      unless:
        text: [<function, <bound method, functools.partial, equinox.nn, 'metadata (0,)',
          'metadata (1,)']
    example: |
      import jax

      params = {"bias": 1.0, "kernel": 2.0}
      pretrained = {"bias": 3.0, "weight": 4.0}

      def average(a, b):
          return (a + b) / 2

      # before
      jax.tree.map(average, params, pretrained)

      # after
      pretrained["kernel"] = pretrained.pop("weight")
      assert jax.tree.map(average, params, pretrained) == {"bias": 2.0, "kernel": 3.0}
  - cause: Two training states each hold an optimiser or a function that was created separately.
    fix: >-
      Create `tx` and the model once, outside the initialiser, and use those objects for both
      states, also under `jax.eval_shape`. To average or compare weights, map over `state.params`
      alone.
    sign: The two sides differ only in addresses such as `at 0x7f...`.
    when: {text: ["<function", "<bound method", functools.partial]}
    example: |
      import jax
      import optax
      from flax.training.train_state import TrainState

      def create(w, tx):
          return TrainState.create(apply_fn=None, params={"w": w}, tx=tx)

      # before
      jax.tree.map(max, create(1.0, optax.sgd(0.1)), create(3.0, optax.sgd(0.1)))

      # after
      tx = optax.sgd(0.1)
      assert jax.tree.map(max, create(1.0, tx), create(3.0, tx)).params == {"w": 3.0}
  - cause: >-
      Two Equinox modules were built with different settings, which are stored as static fields.
    fix: >-
      Build both with the same sizes and options. After you replace a layer, call `optim.init` again
      on the changed model.
    sign: The type is a layer of `equinox.nn`, and a number or flag differs.
    when: {text: equinox.nn, unless: {text: ["<function", "<bound method", functools.partial]}}
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      key = jax.random.key(0)
      model = eqx.nn.Linear(2, 1, key=key)

      # before
      jax.tree.map(jnp.subtract, model, eqx.nn.Linear(2, 3, key=key))

      # after
      difference = jax.tree.map(jnp.subtract, model, eqx.nn.Linear(2, 1, key=key))
      assert difference.weight.tolist() == [[0.0, 0.0]]
  - cause: An NNX optimiser got a tuple that contains the gradients, not the gradients themselves.
    fix: >-
      Split the result of `nnx.value_and_grad` into `loss, grads`, or that of `nnx.grad(...,
      has_aux=True)` into `grads, aux`, before `optimizer.update(model, grads)`.
    sign: The metadata on one side is `(0,)` or `(1,)`.
    when: {frames: flax/nnx/training/optimizer.py, text: ["metadata (0,)", "metadata (1,)"], unless: {text: ["tree[", "tree.*"]}}
    example: |
      import jax.numpy as jnp
      import optax
      from flax import nnx

      class Scale(nnx.Module):
          def __init__(self):
              self.w = nnx.Param(jnp.array(2.0))

      model = Scale()
      optimizer = nnx.Optimizer(model, optax.sgd(0.25), wrt=nnx.Param)
      result = nnx.value_and_grad(lambda m: m.w[...] ** 2)(model)

      # before
      optimizer.update(model, result)

      # after
      loss, grads = result
      optimizer.update(model, grads)
      assert model.w[...] == 1.0
  - cause: A `functools.cached_property` was read on one Equinox module and not on the other.
    fix: >-
      Turn it into an ordinary `@property`, and accept that it is evaluated each time. The cached value is stored on the
      instance without being a field, which from Equinox 0.13.3 makes the two modules differ.
    sign: The metadata on one side begins with a tuple of `Missing` entries.
    when: {text: ['(Missing, Missing', _flatten._Missing, _Sentinel.MISSING], unless: {text: ["<function", "<bound method", functools.partial, equinox.nn]}}
    only: {text: ['*Missing']}
    example: |
      import functools

      import equinox as eqx
      import jax

      def total(decorate):
          class Circle(eqx.Module):
              radius: float

              @decorate
              def diameter(self):
                  return 2 * self.radius

          first = Circle(1.0)
          assert first.diameter == 2.0
          return jax.tree.map(lambda a, b: a + b, first, Circle(2.0))

      # before
      total(functools.cached_property)

      # after
      assert total(property).diameter == 6.0
references:
  - https://github.com/ExPlanetology/atmodeller/issues/144
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
