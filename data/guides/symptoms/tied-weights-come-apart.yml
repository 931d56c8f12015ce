id: tied-weights-come-apart
repo: jax-ml/jax
slug: tied-weights-come-apart
writtenBy: model
title: Tied weights come apart during training
symptoms:
  - shared parameters have different values after an update
  - embedding and output head are no longer equal
  - weight tying is lost after the first step
  - shared layer turns into two copies in Equinox
  - siamese towers diverge from each other
  - parameter count is larger than with tying
  - each use of a shared matrix gets only part of the gradient
  - encoder and decoder weights drift away from each other
  - same array under two keys is trained separately
  - Linen creates Dense_0 and Dense_1 for one layer
documentation: >-
  A pytree has no shared references: an array that appears in two places is two leaves. Each leaf gets its own
  gradient and its own update, so a tie holds only if the parameter is stored once and used twice.
diagnostic:
  text: >-
    Run this on a new model or parameter tree, outside `jax.jit`. It lists pairs of separate matrices that have the
    same shape, or its transpose. If the two uses of your tied weight appear as a pair, they are not tied.
  setup: |
    import jax
    import jax.numpy as jnp

    table = jnp.arange(6.0).reshape(3, 2)
    params = {"embed": table, "head": table.T}
  code: |
    from itertools import combinations
    leaves = [(jax.tree_util.keystr(p), x) for p, x in jax.tree.leaves_with_path(params) if getattr(x, "ndim", 0) == 2]
    for (first, a), (second, b) in combinations(leaves, 2):
        if sorted(a.shape) == sorted(b.shape):
            print(first, second, "equal now:", jnp.array_equal(a, b) or jnp.array_equal(a, b.T))
solutions:
  - cause: >-
      The parameter tree holds the array, or its transpose, under two names.
    sign: >-
      The two leaves are equal at the start, and differ after one step.
    fix: >-
      Keep one leaf and read it in both places, as with `Embed.attend` for a tied output layer in Flax. Its gradient
      is then the sum over both uses. Copying one leaf over the other after each step would throw away part of that
      gradient.
    example: |
      import jax
      import jax.numpy as jnp

      def step(loss, params):
          return jax.tree.map(lambda p, g: p - 0.25 * g, params, jax.grad(loss)(params))

      w = jnp.array(1.0)

      # before
      params = step(lambda p: p["embed"] + 2 * p["head"], {"embed": w, "head": w})
      embed, head = params["embed"], params["head"]
      assert embed == head == 0.25, f"the tied weights are {embed} and {head}, not both 0.25"

      # after
      params = step(lambda p: p["embed"] + 2 * p["embed"], {"embed": w})
      embed = head = params["embed"]
      assert embed == head == 0.25, f"the tied weights are {embed} and {head}, not both 0.25"
  - cause: >-
      An Equinox model gets the same array in two layers, for example through `eqx.tree_at`.
    sign: >-
      Both weights are listed, and they are equal only before training.
    fix: >-
      Wrap the layers in `eqx.nn.Shared(layers, where, get)`, and call it in the forward pass to get them back. It
      drops the leaf at `where` and fills it in from `get` on each call. The tree changes, so create the optimizer
      state again.
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      layers = eqx.nn.Embedding(3, 2, key=jax.random.key(0)), eqx.nn.Linear(2, 3, key=jax.random.key(1))
      where, get = lambda m: m[1].weight, lambda m: m[0].weight

      def gap_after_a_step(model, unpack):
          def loss(model):
              embed, head = unpack(model)
              return head(embed(jnp.array(0))).sum()

          model = eqx.apply_updates(model, jax.tree.map(lambda g: -0.1 * g, eqx.filter_grad(loss)(model)))
          embed, head = unpack(model)
          return jnp.abs(embed.weight - head.weight).max()

      # before
      gap = gap_after_a_step(eqx.tree_at(where, layers, get(layers)), lambda model: model)
      assert gap == 0, f"the tied weights differ by {gap:.2f}"

      # after
      gap = gap_after_a_step(eqx.nn.Shared(layers, where, get), lambda model: model())
      assert gap == 0, f"the tied weights differ by {gap:.2f}"
  - cause: >-
      A compact Linen module constructs the layer twice, and each construction has its own parameters.
    sign: >-
      The tree has numbered twins, such as `Dense_0` and `Dense_1`, that differ from the start.
    fix: >-
      Construct the layer once, keep it in a variable, and call that object for both inputs. Checkpoints with the
      two sets of parameters no longer describe the model.
    example: |
      import flax.linen as nn
      import jax
      import jax.numpy as jnp

      x = jnp.ones(2)

      # before
      class Twins(nn.Module):
          @nn.compact
          def __call__(self, a, b):
              return nn.Dense(1)(a) - nn.Dense(1)(b)

      gap, _ = Twins().init_with_output(jax.random.key(0), x, x)
      assert gap == 0, f"the towers differ by {gap} on one input"

      # after
      class Twins(nn.Module):
          @nn.compact
          def __call__(self, a, b):
              tower = nn.Dense(1)
              return tower(a) - tower(b)

      gap, _ = Twins().init_with_output(jax.random.key(0), x, x)
      assert gap == 0, f"the towers differ by {gap} on one input"
tags: [pytrees, layers, training]
backgroundTag: state-not-updated
