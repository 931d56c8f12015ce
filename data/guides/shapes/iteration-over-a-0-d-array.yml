id: "f3412d0769d1"
repo: jax-ml/jax
slug: iteration-over-a-0-d-array
writtenBy: model
errorMessage: "iteration over a 0-d array"
errorClass: TypeError
symptoms:
  - cannot unpack a scalar into two variables
  - for loop over a single number fails
  - function returns one value but I unpack loss and aux
documentation: >-
  Something looped over, or unpacked, a 0-d array: a scalar, which has no axes.
  Assignments like `a, b = value`, a `*value` argument, `zip`, `list` and the built-in `sum` all
  iterate.
triggerScenarios: >-
  Unpacking a result that is one scalar, such as that of `jax.grad` when you wanted
  `jax.value_and_grad`. A scalar passed where a tuple of arguments is expected. A `squeeze()` that
  turned a one-element vector into a scalar.
solutions:
  - cause: A scalar is unpacked into several names.
    fix: >-
      Make the function return as many values as you name. `jax.grad` returns the gradient alone,
      and `jax.value_and_grad` the loss too. For `(loss, aux), grads = ...`, return both from the
      loss function and pass `has_aux=True`.
    sign: The failing line unpacks a result, or takes a gradient.
    when:
      - {source: [value_and_grad, grad(, grad_fn(]}
      - source: '='
        whose: reader
        unless:
          - {source: [for, zip(, list(, tuple(, sum(, max(, min(, sorted(]}
          - {frames: [diffrax, jax/experimental/ode.py], whose: reader}
          - caller: [fori_loop(, scan(, while_loop(]
            source: [= state, = carry, = val, = loop_state]
    example: |
      import jax

      def loss(w):
          return (w - 1.0) ** 2

      # before
      value, gradient = jax.grad(loss)(4.0)

      # after
      value, gradient = jax.value_and_grad(loss)(4.0)
      assert (value, gradient) == (9.0, 6.0)
  - cause: A loop runs over a scalar.
    fix: >-
      To repeat `n` times, write `range(int(n))`. If the value may be one number or several, loop
      over `jnp.atleast_1d(x)`.
    sign: The failing line has `for`.
    when: {source: for, unless: {source: [value_and_grad, grad(, grad_fn(]}}
    example: |
      import jax.numpy as jnp

      matches = jnp.argwhere(jnp.array([False, True])).squeeze()

      # before
      found = [int(i) for i in matches]

      # after
      found = [int(i) for i in jnp.atleast_1d(matches)]
      assert found == [1]
  - cause: >-
      The body of a loop takes its arguments in the wrong order, so it unpacks the index or the
      input.
    fix: >-
      Write the body as `(i, state)` for `fori_loop`, and `(carry, x)` for `scan`. Pass an initial
      state with as many parts as the body unpacks.
    sign: The state of a `lax` loop is a scalar where it is unpacked.
    when:
      caller: [fori_loop(, scan(, while_loop(]
      source: [= state, = carry, = val, = loop_state]
      unless:
        - {source: [value_and_grad, grad(, grad_fn(]}
        - {frames: [diffrax, jax/experimental/ode.py], whose: reader}
        - {source: for}
    only: {paste: ['*loop*', '*scan*']}
    example: |
      from jax import lax

      def step(state):
          a, b = state
          return b, a + b

      # before
      result = lax.fori_loop(0, 3, lambda state, i: step(state), (0, 1))

      # after
      result = lax.fori_loop(0, 3, lambda i, state: step(state), (0, 1))
      assert result[1] == 3
  - cause: The vector field takes time and state in the wrong order, so it unpacks the time.
    fix: >-
      Write it as `(t, y, args)` for Diffrax, and `(y, t, *args)` for `odeint`. If the order is
      right, give `y0` one entry for each name.
    sign: A scalar is unpacked in a function that an ODE solver calls.
    when:
      - frames: diffrax
        function: vf
        whose: reader
        unless: [{source: [value_and_grad, grad(, grad_fn(]}, {source: for}]
      - caller: odeint(
        source: '='
        unless:
          - {source: [value_and_grad, grad(, grad_fn(]}
          - caller: [fori_loop(, scan(, while_loop(]
            source: [= state, = carry, = val, = loop_state]
          - {source: [for, odeint]}
    only: {paste: [diffrax, odeint]}
    example: |
      import diffrax
      import jax.numpy as jnp

      def rotate(y):
          a, b = y
          return jnp.array([b, -a])

      t0, y0 = jnp.array(0.0), jnp.array([1.0, 2.0])

      # before
      slope = diffrax.ODETerm(lambda y, t, args: rotate(y)).vf(t0, y0, None)

      # after
      slope = diffrax.ODETerm(lambda t, y, args: rotate(y)).vf(t0, y0, None)
      assert slope.tolist() == [2.0, -1.0]
tags: [numpy, autodiff]
backgroundTag: wrong-rank
