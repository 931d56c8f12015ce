id: "27ea8ddd401b"
repo: jax-ml/jax
slug: safe-zip-length-mismatch
writtenBy: model
errorMessage: "safe_zip() argument {index} has length {length} but argument 0 has length {first_length}. All lengths: ({lengths})"
wordings:
  - "safe_zip() argument {index} is shorter than argument 1"
  - "safe_zip() argument {index} is longer than argument 1"
  - "length mismatch: {list(map(len, args))}"
errorClass: ValueError
documentation: >-
  Two sequences that JAX pairs up internally have different lengths. `safe_zip` is JAX's `zip` that
  requires equal lengths, and no check with a clearer message caught the mismatch first. The
  argument numbers refer to that internal call and not to yours, so the traceback is the real clue.
triggerScenarios: >-
  The padding of `lax.reduce_window` has fewer entries than the array has axes. On JAX 0.4.25,
  `jnp.broadcast_to` got a shape with too few axes. A library that uses JAX internals was written
  for another JAX release. It can also be a bug in JAX.
solutions:
  - >-
    At the last line of your own code in the traceback, give every per-axis argument exactly
    `x.ndim` entries, counting batch and channel axes.
  - >-
    If the error began with an upgrade and passes through another library, install a release of that
    library made for your JAX version.
  - >-
    Run with `JAX_TRACEBACK_FILTERING=off` to see which two sequences were being paired. If your
    inputs are consistent, report it to JAX with a small reproduction.
  - cause: >-
      A rule of your own primitive returns the wrong number of entries.
    fix: >-
      Return one cotangent for each operand from a transpose rule, with `None` for the constant ones. A
      batching rule with `multiple_results` returns one axis for each output.
    sign: >-
      The error comes only under `jax.grad` or `jax.vmap`, in code that binds a custom primitive.
    example: |
      import jax
      import jax.numpy as jnp
      from jax.extend.core import Primitive
      from jax.interpreters import ad

      times_p = Primitive("times")
      times_p.def_impl(lambda x, y: x * y)
      times_p.def_abstract_eval(lambda x, y: x)
      ad.defjvp(times_p, lambda dx, x, y: times_p.bind(dx, y), None)

      def loss(x):
          return times_p.bind(x, jnp.array([2.0, 3.0])).sum()

      # before
      ad.primitive_transposes[times_p] = lambda ct, x, y: (ct * y,)
      jax.grad(loss)(jnp.ones(2))

      # after
      ad.primitive_transposes[times_p] = lambda ct, x, y: (ct * y, None)
      assert jax.grad(loss)(jnp.ones(2)).tolist() == [2.0, 3.0]
exampleFix: |
  import jax.numpy as jnp
  from jax import lax

  signals = jnp.array([[1.0, 2.0, 3.0]])  # batch, time

  # before
  sums = lax.reduce_window(signals, 0.0, lax.add, (1, 2), (1, 1), [(1, 0)])

  # after
  sums = lax.reduce_window(signals, 0.0, lax.add, (1, 2), (1, 1), [(0, 0), (1, 0)])
  assert sums.tolist() == [[1.0, 3.0, 5.0]]
references:
  - https://github.com/jax-ml/jax/issues/20533
  - https://github.com/jax-ml/bayeux/issues/47
  - https://github.com/jax-ml/jax/issues/20406
tags: [pytrees, lax]
backgroundTag: length-mismatch
