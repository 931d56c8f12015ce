id: dictionary-comes-back-in-another-order
repo: jax-ml/jax
slug: dictionary-comes-back-in-another-order
writtenBy: model
title: A dictionary comes back with its keys in another order
symptoms:
  - jit sorts my dict keys alphabetically
  - tree_map does not keep insertion order
  - dict values are swapped after jit, vmap or grad
  - features are concatenated in the wrong order
  - layer_10 runs before layer_2
  - tree.leaves or ravel_pytree order does not match my names
  - metrics are logged under the wrong column
  - pytree leaves are reordered
  - unpacking d.values() gives the wrong variables
  - flattened params are in sorted order
  - outputs are shuffled when a jitted function returns a dict
documentation: >-
  JAX flattens a `dict` by its sorted keys and rebuilds it in that order. This happens to the arguments and results of
  `jax.jit`, `jax.grad`, `jax.vmap` and `jax.tree.map`. Each key keeps its value, so only code that relies on the
  order goes wrong.
diagnostic:
  text: >-
    Run this on the dictionary. If the two orders differ, look for `.values()`, `.items()` or `jax.tree.leaves`
    applied to it. Numbers inside string keys are sorted as text.
  setup: |
    import jax

    tree = {"layer_1": 1.0, "layer_2": 2.0, "layer_10": 3.0}
  code: |
    rebuilt = jax.tree.map(lambda leaf: leaf, tree)
    print("as written:", list(tree))
    print("after JAX: ", list(rebuilt))
solutions:
  - cause: >-
      The code unpacks or concatenates `d.values()`, in or after a transformed function.
    sign: >-
      The two orders differ, and values turn up in each other's places.
    fix: >-
      Look the values up by key, as in `[d[name] for name in names]` with a fixed list of names. A
      `collections.OrderedDict` or a `NamedTuple` also keeps its order. A model already trained under `jit` has
      learned the sorted order, so keep that one for its weights.
    example: |
      import jax
      import jax.numpy as jnp

      features = {"width": jnp.array([3.0]), "height": jnp.array([4.0])}
      names = list(features)

      # before
      row = jax.jit(lambda d: jnp.concatenate(list(d.values())))(features)
      assert row.tolist() == [3, 4], f"the width and height are {row}"

      # after
      row = jax.jit(lambda d: jnp.concatenate([d[name] for name in names]))(features)
      assert row.tolist() == [3, 4], f"the width and height are {row}"
  - cause: >-
      Layers are applied by looping over a dictionary with numbered names, where `layer_10` sorts before `layer_2`.
    sign: >-
      The order breaks only once a number has two digits.
    fix: >-
      Keep the layers in a `list`, whose order JAX preserves. That changes the tree's structure, so to keep existing
      checkpoints, loop over `range(n)` and look up `params[f"layer_{i}"]`.
    example: |
      import jax

      def forward(shifts, x):
          for shift in shifts:
              x = 2 * x + shift
          return x

      expected = forward(range(11), 0)

      # before
      params = {f"layer_{i}": i for i in range(11)}
      y = jax.jit(lambda params: forward(params.values(), 0))(params)
      assert y == expected, f"the output is {y}, not {expected}"

      # after
      params = [i for i in range(11)]
      y = jax.jit(lambda params: forward(params, 0))(params)
      assert y == expected, f"the output is {y}, not {expected}"
  - cause: >-
      The dictionary's own keys are zipped with `jax.tree.leaves`, which is in sorted order.
    sign: >-
      The numbers are right but carry the wrong names.
    fix: >-
      Take names and values together from `jax.tree.leaves_with_path`. For a flat vector from `ravel_pytree`, use the
      unravel function that it returns.
    example: |
      import jax

      metrics = {"loss": 2.5, "accuracy": 0.75}

      # before
      report = dict(zip(metrics, jax.tree.leaves(metrics)))
      assert report == metrics, f"the report is {report}"

      # after
      report = {path[0].key: leaf for path, leaf in jax.tree.leaves_with_path(metrics)}
      assert report == metrics, f"the report is {report}"
references:
  - https://github.com/jax-ml/jax/issues/4085
  - https://github.com/jax-ml/jax/issues/8419
  - https://github.com/jax-ml/jax/issues/24398
tags: [pytrees, jit]
backgroundTag: wrong-numbers
