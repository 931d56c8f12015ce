id: vmap-result-is-transposed-or-mixed-up
repo: jax-ml/jax
slug: vmap-result-is-transposed-or-mixed-up
writtenBy: model
title: The result of vmap is transposed or mixes up the examples
symptoms:
  - vmap output has its axes swapped
  - batched result does not match a for loop
  - batch dimension ends up first
  - nested vmap gives the transpose
  - vmap returns only the diagonal instead of all pairs
  - eqx.filter_vmap maps over the weights
  - wrong in_axes or out_axes but no error
  - rows and columns are flipped after vectorizing
  - pairwise matrix comes out as a vector
  - shared params are sliced along the batch
  - works only when the batch size equals the feature size
documentation: >-
  By default `jax.vmap` maps over axis 0 of every argument, steps through them together, and stacks the results on
  axis 0. It checks only that the mapped axes have the same length, so a wrong choice goes unnoticed when two sizes
  happen to be equal.
diagnostic:
  text: >-
    Compare the vmapped result with a plain Python loop that does what you mean, on a few distinct examples. The
    output says whether the values are only arranged differently. If they are not, the function is getting the wrong
    slices.
  setup: |
    import jax
    import jax.numpy as jnp

    x = jnp.arange(9.0).reshape(3, 3)
    got = jax.vmap(jnp.cumsum, in_axes=1)(x)
    expected = jnp.stack([jnp.cumsum(column) for column in x.T], axis=1)
  code: |
    same = lambda a, b: a.shape == b.shape and bool(jnp.allclose(a, b))
    print("shapes", got.shape, expected.shape, "equal:", same(got, expected))
    print("equal when transposed:", same(got.T, expected))
    print("same values in another order:", same(jnp.sort(got, axis=None), jnp.sort(expected, axis=None)))
solutions:
  - cause: >-
      `in_axes=1` is given without `out_axes`, so the mapped axis moves to the front.
    sign: >-
      The results are equal when transposed, or hold the same values in another order.
    fix: >-
      Pass `out_axes=1` as well, to put the axis back where it was. A `reshape` to the expected shape would scramble
      the values.
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.array([[1, 2], [3, 4]])

      # before
      sums = jax.vmap(jnp.cumsum, in_axes=1)(x)
      assert sums.tolist() == [[1, 2], [4, 6]], f"the running sums of the columns are {sums.tolist()}"

      # after
      sums = jax.vmap(jnp.cumsum, in_axes=1, out_axes=1)(x)
      assert sums.tolist() == [[1, 2], [4, 6]], f"the running sums of the columns are {sums.tolist()}"
  - cause: >-
      An argument that all examples share is mapped too, because its first axis is as long as the batch.
    sign: >-
      The values differ, and another batch size raises an error about inconsistent sizes.
    fix: >-
      Put `None` in `in_axes` for each shared argument, as in `in_axes=(None, 0)`. Arguments passed by keyword are
      always mapped over axis 0, so pass shared ones by position or close over them.
    example: |
      import jax
      import jax.numpy as jnp

      weights = jnp.array([1, 10])
      batch = jnp.array([[1, 2], [3, 4]])

      def score(weights, x):
          return (weights * x).sum()

      # before
      scores = jax.vmap(score)(weights, batch)
      assert scores.tolist() == [21, 43], f"the scores are {scores}, not 21 and 43"

      # after
      scores = jax.vmap(score, in_axes=(None, 0))(weights, batch)
      assert scores.tolist() == [21, 43], f"the scores are {scores}, not 21 and 43"
  - cause: >-
      Two nested `vmap` calls are in the wrong order for a table of all pairs.
    sign: >-
      The table is equal to the expected one when transposed.
    fix: >-
      Map the argument for the rows in the outer call, with `in_axes=(0, None)`, and the one for the columns in the
      inner call, with `in_axes=(None, 0)`. The outermost `vmap` always gives the first axis by default.
    example: |
      import jax
      import jax.numpy as jnp

      a, b = jnp.array([10, 20]), jnp.array([1, 2])

      # before
      table = jax.vmap(jax.vmap(jnp.subtract, (0, None)), (None, 0))(a, b)
      assert table.tolist() == [[9, 8], [19, 18]], f"a[i] - b[j] is {table.tolist()}"

      # after
      table = jax.vmap(jax.vmap(jnp.subtract, (None, 0)), (0, None))(a, b)
      assert table.tolist() == [[9, 8], [19, 18]], f"a[i] - b[j] is {table.tolist()}"
  - cause: >-
      One `vmap` over two arguments is expected to give all pairs, but it pairs them like `zip`.
    sign: >-
      The result has one axis too few and equals the diagonal of the expected table.
    fix: >-
      Nest two `jax.vmap` calls, each with `None` in `in_axes` for the other's argument. The work and the output grow
      with the product of the two lengths.
    example: |
      import jax
      import jax.numpy as jnp

      a, b = jnp.array([1, 2]), jnp.array([10, 100])

      # before
      products = jax.vmap(jnp.multiply)(a, b)
      assert products.tolist() == [[10, 100], [20, 200]], f"the products are {products.tolist()}"

      # after
      products = jax.vmap(jax.vmap(jnp.multiply, (None, 0)), (0, None))(a, b)
      assert products.tolist() == [[10, 100], [20, 200]], f"the products are {products.tolist()}"
  - cause: >-
      `eqx.filter_vmap` is given the model as an argument, and by default maps over every array in it.
    sign: >-
      An axis of the output is missing, and the call works only when the batch is as long as the layer is wide.
    fix: >-
      Pass `in_axes=(None, 0)` to `eqx.filter_vmap`, or write `jax.vmap(model)(batch)`. Map over the model only for an
      ensemble with stacked weights.
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      model = eqx.nn.Linear(3, 2, key=jax.random.key(0))
      batch = jnp.arange(6.0).reshape(2, 3)
      expected = jnp.stack([model(x) for x in batch])

      def predict(model, x):
          return model(x)

      # before
      y = eqx.filter_vmap(predict)(model, batch)
      assert y.shape == (2, 2) and jnp.allclose(y, expected, atol=1e-5), f"the output of shape {y.shape} is {y}"

      # after
      y = eqx.filter_vmap(predict, in_axes=(None, 0))(model, batch)
      assert y.shape == (2, 2) and jnp.allclose(y, expected, atol=1e-5), f"the output of shape {y.shape} is {y}"
tags: [vmap]
backgroundTag: wrong-numbers
