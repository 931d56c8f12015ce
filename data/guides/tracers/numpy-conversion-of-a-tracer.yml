id: "612d8f62bba6"
repo: jax-ml/jax
slug: numpy-conversion-of-a-tracer
writtenBy: model
errorMessage: "The numpy.ndarray conversion method __array__() was called on {tracer}{origin}"
wordings:
  - "The numpy.ndarray conversion method __array__() was called on the JAX Tracer object {tracer}"
  - "Tracer can't be used with raw numpy functions. You might have\n  import numpy as np\ninstead of\n  import jax.numpy as jnp"
errorClass: TracerArrayConversionError
common: 2
symptoms:
  - NumPy inside jit
  - convert a tracer to NumPy
  - using np instead of jnp in a jitted function fails
  - calling SciPy under grad or jit fails
  - indexing a NumPy table with a loop counter in scan fails
  - plotting or saving an array inside jit crashes
documentation: >-
  Code outside JAX tried to turn a tracer (a traced array) into a NumPy array. A tracer has no data
  to hand over, and whatever NumPy did with it could be neither compiled nor differentiated. The
  last frame of the traceback outside JAX is the call that did it. If the shape in the message is an
  integer scalar such as `int32[]`, suspect an index into a NumPy array.
triggerScenarios: >-
  A `np.` or `scipy.` function, or `np.asarray`, applied to a traced value. A NumPy array indexed with a
  traced integer, as in `table[i]` inside a loop body. A traced value handed to pandas, matplotlib,
  scikit-learn or another library that converts its input.
commonSituations: >-
  A loss or a probabilistic model that still has one NumPy call in it, which works when called directly
  and fails under `jax.grad`, `jax.jit` or a sampler.
solutions:
  - cause: A NumPy function received a traced value.
    fix: >-
      Call the function of the same name in `jax.numpy`: `jnp.exp` for `np.exp`, `jnp.array` for
      `np.array`. NumPy can stay wherever it touches only constants and shapes.
    sign: The failing line calls NumPy, as `np.`, and not `jnp.`.
    when:
      - source: [np., onp.]
        unless:
          - {source: [np.random., numpy.random., scipy.]}
          - {frames: scipy}
          - {frames: [matplotlib, sklearn, pandas, PIL]}
          - {frames: numpy, function: [save, savez, savetxt]}
          - function: __array__
            text: error occurred while tracing
            unless: {text: [concrete value was not available, became a tracer]}
          - text: [shape int32, shape int64, shape bool, ShapedArray(int32]
            source: '['
            unless: [{source: ')['}, {frames: numpy}]
      - frames: numpy
        unless:
          - {source: [np.random., numpy.random.]}
          - {frames: [scipy, numpy/random]}
          - {frames: [matplotlib, sklearn, pandas, PIL]}
          - {frames: numpy, function: [save, savez, savetxt]}
          - function: __array__
            text: error occurred while tracing
            unless: {text: [concrete value was not available, became a tracer]}
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      point = jnp.array([3.0, 4.0])

      # before
      def distance(point):
          return np.linalg.norm(point)

      jax.grad(distance)(point)

      # after
      def distance(point):
          return jnp.linalg.norm(point)

      assert jnp.allclose(jax.grad(distance)(point), jnp.array([0.6, 0.8]))
  - cause: A NumPy array is indexed with a traced index.
    fix: >-
      Convert the table first: `jnp.asarray(table)[i]`. An index past the end then reads the last
      entry, without an error. Weights that were loaded as NumPy arrays need
      `jax.tree.map(jnp.asarray, params)`. If the index is a boolean mask, give it to the reduction,
      as in `jnp.mean(table, where=mask)`.
    sign: The message shows an integer or boolean type, and the failing line has square brackets.
    when:
      text: [shape int32, shape int64, shape bool, ShapedArray(int32]
      source: '['
      unless: [{source: [np., numpy.]}, {frames: [numpy, scipy, sklearn, matplotlib, pandas]}]
    only: {source: '['}
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      alphas = np.array([1.0, 0.5, 0.25])

      # before
      @jax.jit
      def scale(x, t):
          return alphas[t] * x

      scale(8.0, 2)

      # after
      @jax.jit
      def scale(x, t):
          return jnp.asarray(alphas)[t] * x

      assert scale(8.0, 2) == 2.0
  - cause: Traced values are assigned into an array that was made with `np.zeros` or `np.empty`.
    fix: >-
      Create it with `jnp.zeros` and write `out = out.at[i].set(value)`, or collect the rows in a list
      and call `jnp.stack`.
    sign: The failing line is like `out[i] = value`.
    when:
      text: [shape float32, shape float64, shape bfloat16]
      source: ['] =', '] +=']
      unless:
        - {source: [np., numpy.]}
        - {frames: [numpy, scipy, sklearn, matplotlib, pandas]}
        - {source: scipy.}
    only: {source: '['}
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      # before
      @jax.jit
      def powers(x):
          out = np.zeros((2, 2))
          for i in range(2):
              out[i] = x ** (i + 1)
          return out

      powers(jnp.array([2.0, 3.0]))

      # after
      @jax.jit
      def powers(x):
          return jnp.stack([x ** (i + 1) for i in range(2)])

      assert powers(jnp.array([2.0, 3.0])).tolist() == [[2.0, 3.0], [4.0, 9.0]]
  - cause: A SciPy routine is called inside the transformed function.
    fix: >-
      Use its counterpart in `jax.scipy`, such as `jax.scipy.stats.norm.logpdf`. If there is none,
      call it through `jax.pure_callback`, which runs on the host and has no derivative unless you
      supply one with `jax.custom_jvp`.
    sign: The traceback ends in `scipy`, or the failing line calls it.
    when:
      - frames: scipy
        unless: [{frames: scipy/optimize}, {frames: scipy/integrate}, {frames: sklearn}]
      - source: scipy.
        unless:
          - {source: jax.scipy.}
          - {frames: scipy}
          - {text: [shape int32, shape int64, shape bool, ShapedArray(int32]}
    example: |
      import jax
      import scipy.stats

      # before
      jax.grad(lambda mean: scipy.stats.norm.logpdf(2.0, mean))(0.0)

      # after
      assert jax.grad(lambda mean: jax.scipy.stats.norm.logpdf(2.0, mean))(0.0) == 2.0
  - cause: >-
      `np.random` draws with a traced mean, scale or probability.
    fix: >-
      Pass a key into the function and draw with `jax.random`, as in `mean + std *
      jax.random.normal(key, mean.shape)`. Use a new key for each call. A NumPy draw that does get
      through is frozen into the compiled code.
    sign: The failing line calls `np.random`.
    when:
      - {source: [np.random., numpy.random.], unless: {frames: [scipy, sklearn, pandas, matplotlib]}}
      - {caller: [np.random., numpy.random.], unless: {source: [(, '[', '=']}}
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      mean = jnp.full(1000, 5.0)

      # before
      jax.jit(lambda mean: np.random.normal(mean, 0.1))(mean)

      # after
      @jax.jit
      def sample(key, mean):
          return mean + 0.1 * jax.random.normal(key, mean.shape)

      assert abs(sample(jax.random.key(0), mean).mean() - 5.0) < 0.05
  - cause: >-
      The traced function saves, plots or scores an array, or stores it in a list that is used for that
      later.
    fix: >-
      Return the array, and make the call on the result outside `jax.jit`. Under `jax.grad`, return it
      as a second output with `has_aux=True`.
    sign: >-
      The traceback ends in `np.save`, matplotlib, pandas or scikit-learn, or does not pass through the
      traced function at all.
    when:
      - frames: [matplotlib, sklearn, pandas, PIL]
      - frames: numpy
        function: [save, savez, savetxt]
      - function: __array__
        text: error occurred while tracing
        unless:
          text: [concrete value was not available, became a tracer]
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      history = []

      # before
      @jax.jit
      def step(errors):
          history.append(jnp.mean(errors**2))

      step(jnp.array([1.0, 3.0]))
      np.mean(history)

      # after
      @jax.jit
      def step(errors):
          return jnp.mean(errors**2)

      history.append(step(jnp.array([1.0, 3.0])))
      assert np.mean(history) == 5.0
references:
  - https://github.com/jax-ml/jax/pull/3160
  - https://github.com/jax-ml/jax/issues/7545
tags: [jit, tracing, numpy]
backgroundTag: concrete-value-required
