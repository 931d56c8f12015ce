id: "95b297673d29"
repo: jax-ml/jax
slug: structure-error-different-numbers-of-children
writtenBy: model
errorMessage: "pytree structure error: different numbers of pytree children at key path\n    {name}{key_path}\nAt that key path, the prefix pytree {name} has a subtree of type\n    {type}\nwith {prefix_count} child keys\n    {prefix_keys}\nbut at the same key path the full pytree has a subtree of the same type but with {full_count} child keys\n    {full_keys}\n{difference}"
errorClass: ValueError
documentation: >-
  A dict, or another keyed container, has more entries in one tree than in the other. Being a prefix
  allows a tree to be shallower, but not to leave out keys. The "symmetric difference" at the end
  lists the keys that only one side has.
triggerScenarios: >-
  One tree is Linen's whole `variables` and the other only `variables["params"]`. Gradients, masks
  or a checkpoint cover only some of the parameters. A batch carries a field that its sharding
  specification does not mention.
solutions:
  - cause: One of the mapped trees lacks keys that the other has.
    fix: >-
      Build both trees with the same keys; the last line lists those that only one has. Derive an
      average, a mask or an accumulator from the whole of the parameters, as in
      `jax.tree.map(jnp.zeros_like, params)`. If parameters were added or removed, call `tx.init`
      again.
    sign: Two mapped trees differ in the keys on the last line.
    when:
      text: tree_map
      unless:
        - {text: [1 child keys params, '1 child keys [''params'']', statelib.State]}
        - {function: mask_pytree}
    example: |
      import jax

      params = {"bias": 1.0, "kernel": 2.0}
      updates = {"kernel": -0.5}

      # before
      jax.tree.map(lambda p, u: p + u, params, updates)

      # after
      updates = {name: updates.get(name, 0.0) for name in params}
      assert jax.tree.map(lambda p, u: p + u, params, updates) == {"bias": 1.0, "kernel": 1.5}
  - cause: One tree is Linen's whole `variables`, and the other is only its parameters.
    fix: >-
      Take `params = variables["params"]` once, and use that for `tx.init`, the gradient and
      `tx.update`. Wrap it again only to call the model: `model.apply({"params": params}, x)`,
      adding `batch_stats` there if you have them.
    sign: The only key on one side is `params`.
    when: {text: ["1 child keys params", "1 child keys ['params']"], unless: {text: ["in_shardings", "out_shardings", "in_specs", "out_specs"]}}
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      variables = {"params": {"bias": jnp.array(0.0), "kernel": jnp.array(2.0)}}
      params = variables["params"]
      grads = jax.grad(lambda p: p["kernel"] ** 2 + p["bias"])(params)
      tx = optax.sgd(0.25, momentum=0.9)

      # before
      tx.update(grads, tx.init(variables))

      # after
      updates, _ = tx.update(grads, tx.init(params))
      assert updates["kernel"] == -1.0
  - cause: >-
      `optimizer.update` of NNX was given the pair from `nnx.value_and_grad` or `has_aux=True`.
    fix: >-
      Write `loss, grads = nnx.value_and_grad(loss_fn)(model)` and pass only `grads`. With
      `has_aux=True` that is `(loss, aux), grads`, and for `nnx.grad` it is `grads, aux`.
    sign: One `State` has the single key `0` or `1`.
    when:
      frames: flax/nnx/training/optimizer.py
      text: [1 child keys 0, 1 child keys 1, '1 child keys [0]', '1 child keys [1]']
      unless: {text: ['tree[', tree.*]}
    only: {paste: nnx}
    example: |
      import jax.numpy as jnp
      import optax
      from flax import nnx

      class Line(nnx.Module):
          def __init__(self):
              self.w, self.b = nnx.Param(jnp.array(2.0)), nnx.Param(jnp.array(0.0))

      model = Line()
      optimizer = nnx.Optimizer(model, optax.sgd(0.25), wrt=nnx.Param)
      loss_and_grad = nnx.value_and_grad(lambda m: m.w[...] ** 2 + m.b[...])

      # before
      optimizer.update(model, loss_and_grad(model))

      # after
      loss, grads = loss_and_grad(model)
      optimizer.update(model, grads)
      assert model.w[...] == 1.0
  - cause: Two NNX states were selected with different filters, or from different modules.
    fix: >-
      `nnx.grad` covers only `nnx.Param`, so give Optax `nnx.state(model, nnx.Param)`, not the whole
      state. If you train a subset, use one filter for both `wrt=` and `nnx.DiffState`, on the same
      module.
    sign: >-
      The type is `State`, and the extra keys are statistics such as `mean` and `var`, or frozen
      layers.
    when:
      text: statelib.State
      unless:
        text: [1 child keys 0, 1 child keys 1, '1 child keys [0]', '1 child keys [1]',
          1 child keys params, '1 child keys [''params'']', in_shardings, out_shardings, in_specs,
          out_specs]
    only: {paste: nnx}
    example: |
      import jax.numpy as jnp
      import optax
      from flax import nnx

      class Norm(nnx.Module):
          def __init__(self):
              self.scale, self.mean = nnx.Param(jnp.array(2.0)), nnx.BatchStat(jnp.array(0.0))

      model, tx = Norm(), optax.sgd(0.25, momentum=0.9)
      grads = nnx.grad(lambda m: m.scale[...] ** 2)(model)

      # before
      tx.update(grads, tx.init(nnx.state(model)))

      # after
      updates, _ = tx.update(grads, tx.init(nnx.state(model, nnx.Param)))
      assert updates["scale"][...] == -1.0
  - cause: A dict of shardings or specs does not name every field of the value.
    fix: >-
      Compute it from the real value, as in `jax.tree.map(lambda _: sharding, batch)`, or give one
      sharding for the whole argument.
    sign: The key path starts with `in_shardings`, `out_shardings`, `in_specs` or `out_specs`.
    when: {text: [in_shardings, out_shardings, in_specs, out_specs]}
    only: {unless: {text: tree_map}}
    example: |
      import jax
      import jax.numpy as jnp

      mesh = jax.sharding.Mesh(jax.devices(), ("data",))
      sharding = jax.sharding.NamedSharding(mesh, jax.sharding.PartitionSpec())
      batch = {"image": jnp.ones(2), "label": jnp.arange(2)}

      def total(batch):
          return batch["image"].sum()

      # before
      jax.jit(total, in_shardings=({"image": sharding},))(batch)

      # after
      assert jax.jit(total, in_shardings=(jax.tree.map(lambda _: sharding, batch),))(batch) == 2.0
  - cause: The labels or the mask given to Optax do not have the same keys as the parameters.
    fix: >-
      Give every parameter a label or a mask entry, and remove those that name no parameter; the last
      line lists the keys in question. To keep them in step, compute them from the parameters with
      `jax.tree.map_with_path`.
    sign: The traceback goes through Optax's `mask_pytree`.
    when:
      function: mask_pytree
      unless: {text: [1 child keys params, '1 child keys [''params'']', statelib.State]}
    only: {paste: optax}
    example: |
      import optax

      params = {"w": 1.0, "b": 1.0}

      # before
      optax.masked(optax.scale(2.0), {"w": True}).init(params)

      # after
      tx = optax.masked(optax.scale(2.0), {"w": True, "b": False})
      assert tx.update(params, tx.init(params))[0] == {"w": 2.0, "b": 1.0}
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
