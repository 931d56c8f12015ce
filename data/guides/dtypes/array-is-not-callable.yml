id: "6478c36bfcad"
repo: jax-ml/jax
slug: array-is-not-callable
writtenBy: model
errorMessage: "'jaxlib.{module}.ArrayImpl' object is not callable"
wordings:
  - "'ArrayImpl' object is not callable"
  - "'DeviceArray' object is not callable"
  - "'DynamicJaxprTracer' object is not callable"
  - "'LinearizeTracer' object is not callable"
  - "'JVPTracer' object is not callable"
  - "'BatchTracer' object is not callable"
errorClass: TypeError
documentation: >-
  Parentheses were applied to a JAX array, or to a tracer that stands for one. A name that you take
  for a function holds a result.
triggerScenarios: >-
  An assignment such as `loss = loss(params)` overwrote the function, so the second step fails. Or
  an index is written `x(i)`, a `*` is missing before a bracket, or a function and an array were
  passed in the wrong order.
solutions:
  - cause: >-
      A name that you call holds an array: a result replaced the function, or arguments were passed
      in the wrong order.
    fix: >-
      Give the result a name of its own, as in `value = loss(params)`, and in a notebook run the
      cell that defines the function again. If you meant to index or multiply, write `x[i]` or `x *
      (...)`.
    sign: The call worked once and fails on the next step, or the name is a parameter.
    only: {unless: {source: [self.param(, init_fn(, '*_init(', initializer(]}}
    example: |
      import jax.numpy as jnp

      def loss(w):
          return jnp.sum(w**2)

      # before
      for w in (1.0, 2.0):
          loss = loss(w)

      # after
      for w in (1.0, 2.0):
          value = loss(w)
      assert value == 4.0
  - cause: An attribute such as `T` or `real` is written with parentheses.
    fix: >-
      Drop them: `x.T`, `x.real`.
    sign: The failing line has `.T()`, `.real()` or `.imag()`.
    when: {source: ['*.T()', '*.mT()', '*.real()', '*.imag()']}
    only: {source: ['*.T(', '*.mT(', '*.real(', '*.imag(']}
    example: |
      import jax.numpy as jnp

      x = jnp.array([[1, 2]])

      # before
      x.T()

      # after
      assert x.T.tolist() == [[1], [2]]
  - cause: An array was given where Flax takes an initializer, which is a function.
    fix: >-
      Pass the function and then the shape, as in `self.param("w", nn.initializers.zeros, shape)`.
      For given values, pass a function that takes the key and returns them.
    sign: The failing line creates a parameter.
    when: {source: [self.param(, init_fn(, '*_init(', initializer(]}
    only: {paste: [flax, param, '*init*']}
    example: |
      import flax.linen as nn
      import jax
      import jax.numpy as jnp

      class Shift(nn.Module):
          initial: object
          @nn.compact
          def __call__(self):
              return self.param("shift", self.initial)

      # before
      variables = Shift(jnp.ones(2)).init(jax.random.key(0))

      # after
      variables = Shift(lambda key: jnp.ones(2)).init(jax.random.key(0))
      assert variables["params"]["shift"].tolist() == [1.0, 1.0]
tags: [numpy]
backgroundTag: wrong-argument-type
