id: "7870a6b21992"
repo: jax-ml/jax
slug: invalid-value-encountered
writtenBy: model
errorMessage: "invalid value ({kind}) encountered in {operation}"
wordings:
  - "invalid value (nan) encountered in {operation}"
  - "invalid value (inf) encountered in {operation}"
  - "Invalid value ({e.ty}) encountered in sharded computation."
  - "Invalid value ({e.ty}) encountered in parallel computation."
errorClass: FloatingPointError
documentation: >-
  `jax_debug_nans` or `jax_debug_infs` is on, and an operation produced the kind of value shown in
  brackets. JAX reruns jitted code step by step to find it, so the name at the end is a single
  operation. If that is a harmless one such as `mul` during `jax.grad`, the cause is usually an
  infinite derivative just before it.
triggerScenarios: >-
  The gradient of a norm or square root at zero. `log(0)` multiplied by zero, or `0 / 0`. The unused
  side of a `jnp.where`. A library that uses NaN or infinity on purpose, as a placeholder or mask.
solutions:
  - cause: A norm or square root is differentiated at zero, where its slope is infinite.
    fix: >-
      Add a small constant under the root: `jnp.sqrt(jnp.sum(x**2) + 1e-12)` for
      `jnp.linalg.norm(x)`. Values near zero shift slightly.
    sign: >-
      It fails only under `jax.grad`, in `mul` or `div`, often for a distance from a point to
      itself.
    when: {text: [in mul, in div], source: ["sqrt(", "norm("], unless: {source: "where("}}
    example: |
      import jax
      import jax.numpy as jnp

      jax.config.update("jax_debug_nans", True)
      offset = jnp.zeros(3)

      # before
      jax.grad(lambda d: jnp.sqrt(jnp.sum(d**2)))(offset)

      # after
      slope = jax.grad(lambda d: jnp.sqrt(jnp.sum(d**2) + 1e-12))(offset)
      assert slope.tolist() == [0.0, 0.0, 0.0]
  - cause: >-
      `jnp.where` discards a bad value, but that side is still computed and differentiated.
    fix: >-
      Make the input safe as well: `jnp.where(ok, jnp.sqrt(jnp.where(ok, x, 1.0)), 0.0)`. Do the
      same for a logarithm or a denominator.
    sign: The failing line has a `jnp.where` that was meant to guard it.
    when:
      source: [jnp.where(, np.where(]
      text: [in sqrt, in log, in div, in pow, in rsqrt]
      unless: {frames: jax/_src/nn/functions.py}
    example: |
      import jax
      import jax.numpy as jnp

      jax.config.update("jax_debug_nans", True)

      # before
      def root(x):
          return jnp.where(x > 0, jnp.sqrt(x), 0.0)

      jax.grad(root)(-1.0)

      # after
      def root(x):
          return jnp.where(x > 0, jnp.sqrt(jnp.where(x > 0, x, 1.0)), 0.0)

      assert [jax.grad(root)(x) for x in (-1.0, 4.0)] == [0.0, 0.25]
  - cause: A probability reached zero, and its logarithm is multiplied by zero.
    fix: >-
      Work from the logits: write `jax.nn.log_softmax(logits)` for the logarithm of a softmax, and
      `jax.nn.log_sigmoid` for that of a sigmoid. Given only probabilities, use
      `jax.scipy.special.xlogy(y, p)`.
    sign: The failing line is a cross-entropy or an entropy written with `jnp.log`.
    when: {text: in mul, source: ["* jnp.log(", "*jnp.log("], unless: {source: ["sqrt(", "norm("]}}
    example: |
      import jax
      import jax.numpy as jnp

      jax.config.update("jax_debug_nans", True)
      logits = jnp.array([0.0, 200.0])
      target = jnp.array([0.0, 1.0])

      # before
      loss = -jnp.sum(target * jnp.log(jax.nn.softmax(logits)))

      # after
      loss = -jnp.sum(target * jax.nn.log_softmax(logits))
      assert loss == 0.0
  - cause: A softmax got a row that is masked with `-inf` everywhere, or that holds `inf`.
    fix: >-
      Mask with a finite number, `jnp.finfo(scores.dtype).min`, and multiply the weights by the mask
      so that a row with nothing allowed gives zeros. If there is no mask, the scores overflowed
      earlier; find that place with `jax_debug_infs`.
    sign: The operation is `sub`, inside a softmax.
    when: {text: in sub, source: "softmax("}
    example: |
      import jax
      import jax.numpy as jnp

      jax.config.update("jax_debug_nans", True)
      scores = jnp.zeros((2, 2))
      mask = jnp.array([[True, True], [False, False]])  # the second row is padding

      # before
      jax.nn.softmax(jnp.where(mask, scores, -jnp.inf))

      # after
      weights = jax.nn.softmax(jnp.where(mask, scores, jnp.finfo(scores.dtype).min)) * mask
      assert weights.tolist() == [[0.5, 0.5], [0.0, 0.0]]
  - cause: >-
      An index is past the end of a table, such as a token id of `num_embeddings` or more, or a label
      past the last class. `jnp.take` and `jnp.take_along_axis` fill such places with NaN.
    fix: >-
      Make the table as large as the largest index plus one: set `num_embeddings` or the number of
      classes to `ids.max() + 1`, or correct the ids. `mode="clip"` would only hide the wrong index.
    sign: The operation is `gather`.
    when: {text: in gather}
    example: |
      import jax
      import jax.numpy as jnp

      jax.config.update("jax_debug_nans", True)
      ids = jnp.array([0, 3])

      # before
      rows = jnp.take(jnp.arange(3.0), ids)

      # after
      rows = jnp.take(jnp.arange(int(ids.max()) + 1.0), ids)
      assert rows.tolist() == [0.0, 3.0]
  - cause: Training diverged until the numbers overflowed.
    fix: Lower the learning rate, or clip the gradients with `optax.clip_by_global_norm`.
    sign: The loss grew for some steps before the error.
    example: |
      import jax
      import jax.numpy as jnp

      jax.config.update("jax_debug_nans", True)

      def train(rate):
          w = jnp.array(1.0)
          for _ in range(30):
              w = w - rate * jax.grad(lambda w: 50 * w**2)(w)
          return w

      # before
      train(rate=1.0)

      # after
      assert abs(train(rate=0.005)) < 1e-6
  - cause: The NaN or infinity is there on purpose, as a mask or a placeholder.
    fix: >-
      Run that part under `with jax.debug_infs(False):` or `with jax.debug_nans(False):`. Real
      faults in it then go unreported too.
    sign: The failing line builds a mask or marks missing data.
    example: |
      import jax
      import jax.numpy as jnp

      jax.config.update("jax_debug_infs", True)
      allowed = jnp.array([1.0, 0.0])

      # before
      jax.nn.softmax(jnp.log(allowed))

      # after
      with jax.debug_infs(False):
          weights = jax.nn.softmax(jnp.log(allowed))
      assert weights.tolist() == [1.0, 0.0]
tags: [config, autodiff]
backgroundTag: nan-or-inf
