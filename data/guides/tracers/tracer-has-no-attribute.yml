id: "d69f3a61d01d"
repo: jax-ml/jax
slug: tracer-has-no-attribute
writtenBy: model
errorMessage: "{tracer_type} has no attribute {name}"
wordings:
  - "DynamicJaxprTracer has no attribute {name}"
  - "BatchTracer has no attribute {name}"
  - "JVPTracer has no attribute {name}"
  - "LinearizeTracer has no attribute {name}"
  - "'ShapedArray' object has no attribute '{name}'"
  - "'ConcreteArray' object has no attribute '{name}'"
errorClass: AttributeError
documentation: >-
  Code asked a tracer for an attribute that it does not have. Inside a transformation each array is
  replaced by a tracer, which has the computing methods of `jax.Array` and little else. The
  attribute named either does not belong to JAX arrays at all, or
  describes real storage, as `device` does.
triggerScenarios: >-
  A method from PyTorch, TensorFlow or pandas, such as `unsqueeze`, `numpy` or `values`. `x.set(...)`
  written without `.at[...]`. Arguments in the wrong order, so that an array arrives where an object
  with fields was expected. Reading `x.device` while tracing.
solutions:
  - cause: >-
      An array arrived where the code expects an object with this attribute, often through swapped
      arguments.
    fix: >-
      Compare the call with the function's signature: a `jax.lax.scan` body takes the carry first, and
      a `jax.lax.fori_loop` body the counter. Pass the whole state if you passed one of its fields. If
      the value is meant to be an array, the method is a list's or another library's: use the
      `jax.numpy` function for it.
    sign: The missing attribute is a field of your own class, such as `params`.
    example: |
      from typing import NamedTuple

      from jax import lax

      class State(NamedTuple):
          total: int

      # before
      lax.fori_loop(0, 4, lambda state, i: State(state.total + i), State(0))

      # after
      assert lax.fori_loop(0, 4, lambda i, state: State(state.total + i), State(0)).total == 6
  - cause: A Linen module that has a `dtype` field was passed to `jax.jit`, which took it for an array.
    fix: >-
      Mark it static, as in `static_argnames="model"`, or use it from the enclosing scope. If it is
      static already, check that the arguments are in the order of the signature.
    sign: The attribute is `apply` or `init`.
    when: {text: [attribute apply, attribute init]}
    only: {text: [attribute apply, attribute init, attribute bind]}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      model, x = nn.Dense(1, kernel_init=nn.initializers.ones), jnp.array([1.0, 2.0])
      params = model.init(jax.random.key(0), x)

      def predict(model, params, x):
          return model.apply(params, x)

      # before
      jax.jit(predict)(model, params, x)

      # after
      assert jax.jit(predict, static_argnames="model")(model, params, x).tolist() == [3.0]
  - cause: A PyTorch method for changing shapes or values is called on a JAX array.
    fix: >-
      Write `jnp.expand_dims(x, axis)` for `unsqueeze`, `x.transpose(axes)` for `permute`,
      `jnp.broadcast_to` for `expand`, `jnp.where(mask, value, x)` for `masked_fill`, `jnp.clip` for
      `clamp`, `x.ndim` for `dim()`, and `jnp.exp(x)` or `jax.nn.softmax(x, axis=dim)` for such
      methods. Drop `contiguous()`.
    sign: The attribute is a method of `torch.Tensor`.
    when:
      text: [attribute unsqueeze, attribute permute, attribute expand, attribute masked_fill*,
        attribute clamp, attribute dim, attribute exp, attribute log, attribute sqrt, attribute abs,
        attribute pow, attribute softmax, attribute sigmoid, attribute contiguous,
        attribute log_softmax, attribute relu, attribute tanh, attribute sin, attribute cos,
        attribute norm, attribute mul, attribute div, attribute matmul, attribute mm, attribute t,
        attribute gather, attribute chunk, attribute topk, attribute numel, attribute clone,
        attribute view_as, attribute expand_as]
    only:
      text: [attribute unsqueeze, attribute permute, attribute expand, attribute masked_fill*,
        attribute clamp, attribute dim, attribute exp, attribute log, attribute sqrt, attribute abs,
        attribute pow, attribute softmax, attribute sigmoid, attribute contiguous,
        attribute log_softmax, attribute relu, attribute tanh, attribute sin, attribute cos,
        attribute norm, attribute mul, attribute div, attribute matmul, attribute mm, attribute t,
        attribute gather, attribute chunk, attribute topk, attribute numel, attribute clone,
        attribute view_as, attribute expand_as]
    example: |
      import jax
      import jax.numpy as jnp

      # before
      @jax.jit
      def add_batch_axis(x):
          return x.unsqueeze(0)

      add_batch_axis(jnp.array([1, 2]))

      # after
      @jax.jit
      def add_batch_axis(x):
          return jnp.expand_dims(x, 0)

      assert add_batch_axis(jnp.array([1, 2])).tolist() == [[1, 2]]
  - cause: PyTorch's `detach()` or one of its casts is called on a JAX array.
    fix: >-
      Write `jax.lax.stop_gradient(x)` for `detach()`, and `x.astype(jnp.float32)` or `x.astype(int)`
      for `float()` or `long()`.
    sign: The attribute is `detach`, `float`, `long` or the like.
    when:
      text: [attribute detach, attribute float, attribute long, attribute half, attribute bool,
        attribute int]
    only:
      text: [attribute detach, attribute float, attribute long, attribute half, attribute bool,
        attribute int]
    example: |
      import jax

      # before
      jax.grad(lambda x: x * x.detach())(3.0)

      # after
      assert jax.grad(lambda x: x * jax.lax.stop_gradient(x))(3.0) == 3.0
  - cause: Traced code asks where an array is stored, or tries to move it.
    fix: >-
      Remove `device=x.device`, `.to(device)` and `.cuda()`: arrays made inside `jax.jit` are placed
      with the computation. For `.cpu()` or `.numpy()`, return the array and call `np.asarray` on the
      result.
    sign: The attribute is `device`, `to`, `cuda`, `cpu` or `numpy`.
    when: {text: [attribute device, attribute to, attribute cuda, attribute cpu, attribute numpy]}
    only: {text: [attribute device, attribute to, attribute cuda, attribute cpu, attribute numpy]}
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.array([5, 5])

      # before
      jax.jit(lambda x: x + jnp.arange(2, device=x.device))(x)

      # after
      assert jax.jit(lambda x: x + jnp.arange(2))(x).tolist() == [5, 6]
  - cause: An update is written without `.at`.
    fix: >-
      Write `x = x.at[i].set(value)`, and keep the result.
    sign: The attribute is `set` or `add`.
    when: {text: [attribute set, attribute add]}
    only: {text: [attribute set, attribute add]}
    example: |
      import jax
      import jax.numpy as jnp

      # before
      jax.jit(lambda x: x[0].set(1.0))(jnp.zeros(2))

      # after
      assert jax.jit(lambda x: x.at[0].set(1.0))(jnp.zeros(2)).tolist() == [1.0, 0.0]
  - cause: An NNX layer was given a PRNG key as `rngs`.
    fix: >-
      Wrap the key or the seed: `rngs=nnx.Rngs(key)`.
    sign: The failing line asks `rngs` for a stream, such as `rngs.params`.
    when:
      source: rngs.
      text: [attribute params, attribute dropout, attribute fork, attribute default]
    only: {paste: [nnx, rngs]}
    example: |
      import jax
      from flax import nnx

      def bias(rngs):
          return nnx.Linear(2, 1, rngs=rngs).bias[...]

      # before
      jax.jit(bias)(jax.random.key(0))

      # after
      assert jax.jit(lambda key: bias(nnx.Rngs(key)))(jax.random.key(0)).tolist() == [0.0]
references:
  - https://github.com/AaltoML/BayesNewton/pull/20
  - https://github.com/dattalab/keypoint-moseq/issues/209
tags: [jit, tracing]
backgroundTag: wrong-argument-type
