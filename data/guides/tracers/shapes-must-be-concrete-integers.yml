id: "c88285be2d7e"
repo: jax-ml/jax
slug: shapes-must-be-concrete-integers
writtenBy: model
errorMessage: "Shapes must be 1D sequences of concrete values of integer type, got {shape}.{context}\nIf using `jit`, try using `static_argnums` or applying `jit` to smaller subfunctions.{origin}"
wordings:
  - "Shapes must be 1D sequences of concrete values of integer type, got {shape}."
errorClass: TypeError
common: 2
symptoms:
  - dynamic shape
  - variable size in jit
  - zeros
  - reshape
  - creating an array whose size is a jit argument fails
  - zeros with a float size from a division fails
  - reshape to a computed size fails inside jit
  - array length cannot depend on the loop counter
documentation: >-
  A shape has an entry that is not a concrete integer, that is, an integer known while tracing. Look
  at the shape after "got". An entry printed as `JitTracer(...)` or `Traced<...>` is a tracer,
  and the last lines say where it came from; an entry like `2.0`, `None` or a nested tuple is simply
  not an integer.
triggerScenarios: >-
  A size passed as a non-static argument of a jitted function and used in `jnp.zeros`, `reshape`, a
  `jax.random` sampler or the sizes of `jax.lax.dynamic_slice`. A size computed with `jax.numpy`, such
  as `jnp.prod(jnp.array(x.shape))`. A float from dividing with `/`.
commonSituations: >-
  An integer field of a configuration or state object that is a pytree: passing the object through
  `jax.jit` traces the field too.
solutions:
  - cause: A size is a non-static argument of a jitted function, or is computed from one, so it is traced.
    fix: >-
      If the argument that the message names is a Python integer, list it in `static_argnames`; each new
      size compiles again. If it is a dict or a model that holds the size, pass the size separately or
      make that field static. If it is an array of data, allocate the largest size and mask the rest.
    sign: The last lines say that the value depends on one of your arguments.
    when:
      text: [depends on the value of the argument, depends on the values of the arguments]
      unless:
        text: ['got JitTracer(float32[', for scan, for fori_loop, for while_loop, for while_body, .num_heads,
          .n_heads, .head_dim, jax_funcified_fgraph]
    example: |
      import jax
      import jax.numpy as jnp

      def initial_state(value, batch_size):
          return jnp.full((batch_size, 2), value)

      # before
      jax.jit(initial_state)(0.5, 3)

      # after
      state = jax.jit(initial_state, static_argnames="batch_size")(0.5, 3)
      assert state.tolist() == [[0.5, 0.5]] * 3
  - cause: A size was computed with `/` or `np.ceil`, which give a float.
    fix: >-
      Divide integers with `//`, and write `math.ceil` for `np.ceil`. For a ratio of floats, such as
      a number of time steps, use `round`: `int(0.3 / 0.1)` is 2.
    sign: The shape has an entry such as `4.0`.
    when:
      value: shape
      holds: float
      unless:
      - {text: got Traced}
      - text: ['got [[', '.]']
      - {text: '*Tracer'}
    example: |
      import jax.numpy as jnp
      from flax import nnx

      width, heads = 8, 2
      x = nnx.Linear(3, width, rngs=nnx.Rngs(0))(jnp.ones(3))

      # before
      x.reshape(heads, width / heads)

      # after
      split = x.reshape(heads, width // heads)
      assert split[1].tolist() == x[4:].tolist()
  - cause: >-
      A size was computed with `jax.numpy`, whose results are traced even when the inputs are constants.
    fix: >-
      Do arithmetic on shapes in plain Python: `math.prod(x.shape[1:])`, `max(a, b)`, `math.ceil(n /
      k)`.
    sign: The message says that the value "became a tracer due to JAX operations".
    when: {text: became a tracer due to JAX operations}
    example: |
      import math

      import jax
      import jax.numpy as jnp

      images = jnp.arange(8).reshape(2, 2, 2)

      # before
      jax.jit(lambda x: x.reshape(-1, jnp.prod(jnp.array(x.shape[1:]))))(images)

      # after
      flat = jax.jit(lambda x: x.reshape(-1, math.prod(x.shape[1:])))(images)
      assert flat.tolist() == [[0, 1, 2, 3], [4, 5, 6, 7]]
  - cause: A size is a field of a model or configuration that is a pytree, so passing the object traces it.
    fix: >-
      Declare the field static: `eqx.field(static=True)` in Equinox, `struct.field(pytree_node=False)`
      in a Flax dataclass.
    sign: The message names a field, such as `model.num_heads`.
    when: {text: [.num_heads, .n_heads, .head_dim]}
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      @jax.jit
      def split_heads(layer, x):
          return x.reshape(layer.num_heads, -1)

      # before
      class Attention(eqx.Module):
          num_heads: int

      split_heads(Attention(2), jnp.arange(4))

      # after
      class Attention(eqx.Module):
          num_heads: int = eqx.field(static=True)

      assert split_heads(Attention(2), jnp.arange(4)).tolist() == [[0, 1], [2, 3]]
  - cause: A size comes from the counter or the carry of a compiled loop.
    fix: >-
      All steps share one shape. Use the largest size and mask it with `jnp.arange(n) < i`. If the size
      never changes, take it out of the carry and read it from the enclosing scope.
    sign: The message says that the function was traced for `scan`, `fori_loop` or a while loop.
    when:
      text: [for scan, for fori_loop, for while_loop, for while_body]
      unless:
        text: [became a tracer, .num_heads, .n_heads, .head_dim]
    example: |
      import jax.numpy as jnp
      from jax import lax

      x = jnp.array([1.0, 2.0, 4.0])

      # before
      lax.map(lambda i: lax.dynamic_slice(x, (0,), (i,)).sum(), jnp.arange(1, 4))

      # after
      sums = lax.map(lambda i: jnp.sum(x, where=jnp.arange(3) < i), jnp.arange(1, 4))
      assert sums.tolist() == [1.0, 3.0, 7.0]
  - cause: A size was never set, or `None` stands for "any batch size" as in Keras.
    fix: >-
      Give every size as an integer. To initialise a model, use a batch of 1; the parameters do not
      depend on it.
    sign: The shape has an entry `None`.
    when: {value: shape, holds: None}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      model = nn.Dense(1, kernel_init=nn.initializers.ones)

      # before
      params = model.init(jax.random.key(0), jnp.ones((None, 3)))

      # after
      params = model.init(jax.random.key(0), jnp.ones((1, 3)))
      assert model.apply(params, jnp.ones((2, 3))).tolist() == [[3.0], [3.0]]
  - cause: An array, or a shape nested in another tuple, is passed where a flat shape is expected.
    fix: >-
      Pass `x.shape` in place of `x`, or use `jnp.zeros_like(x)`. To add an axis, unpack the shape:
      `(batch, *x.shape)`.
    sign: The "shape" is an array's contents, or has inner parentheses.
    when:
      - text: ['got [[', 'got JitTracer(float32[']
      - {value: shape, holds: '.]'}
      - value: shape
        holds: [', (', ((]
        unless: {text: '*Tracer'}
    example: |
      import jax.numpy as jnp

      observation = jnp.array([1.0, 2.0])

      # before
      buffer = jnp.zeros((3, observation.shape))

      # after
      buffer = jnp.zeros((3, *observation.shape))
      assert buffer.tolist() == [[0.0, 0.0]] * 3
  - cause: A size in a PyMC model or PyTensor graph is symbolic, such as the length of a dimension.
    fix: >-
      Make the failing call inside `with freeze_dims_and_data(model):`, from `pymc.model.transform.optimization`, after any
      `pm.set_data`. The frozen copy has constant sizes and does not follow later changes of data. In plain PyTensor, use a
      Python integer or an input's `.shape`.
    sign: The traced function is `jax_funcified_fgraph`, which PyTensor generated.
    when: {paste: jax_funcified_fgraph}
    only: {paste: [pytensor, aesara, pymc, jax_funcified_fgraph]}
    needs: PyTensor
references:
  - https://github.com/pymc-devs/pymc/issues/7348
  - https://github.com/brentyi/egoallo/issues/17
tags: [jit, tracing]
backgroundTag: concrete-value-required
