id: layer-cannot-unpack-two-values
repo: patrick-kidger/equinox
slug: layer-cannot-unpack-two-values
writtenBy: model
errorMessage: "too many values to unpack (expected 2)"
errorClass: ValueError
shared: true
documentation: >-
  A line of the form `a, b = value` received more than two items. Inside Equinox's layers, this is how
  an extra axis or a wrong kind of hidden state shows itself.
triggerScenarios: >-
  A batch given to `MultiheadAttention`, one array as the state of an `LSTMCell`, or `x, state = layer(x)`
  on a layer that returns only `x`.
solutions:
  - cause: A call that returns one array, or a longer tuple, is unpacked into two names.
    fix: >-
      Look at what the right side returns. `MultiheadAttention` and `GRUCell` return a single array, and
      a `Sequential` returns a pair only when it is given a state.
    sign: The last frame is your own code.
  - cause: >-
      `MultiheadAttention` was given a batch.
    fix: >-
      It takes `(sequence, features)`. Call it through `jax.vmap(attention)(q, k, v)`, or map the
      whole model.
    sign: The last frame is in `_attention.py`.
    when: {frames: [equinox/nn/_attention.py, equinox/nn/attention.py]}
    only: {frames: equinox/nn}
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      attention = eqx.nn.MultiheadAttention(1, 2, key=jax.random.key(0))
      x = jnp.arange(12.0).reshape(2, 3, 2)

      # before
      attention(x, x, x)

      # after
      out = jax.vmap(attention)(x, x, x)
      assert jnp.allclose(out[1], attention(x[1], x[1], x[1]), atol=1e-5)
  - cause: An `LSTMCell` was given one array as its state.
    fix: >-
      Pass the pair `(h, c)`, starting from two arrays of zeros with length `hidden_size`. The cell
      returns the next pair.
    sign: The last frame is in `_rnn.py`.
    when: {frames: [equinox/nn/_rnn.py, equinox/nn/rnn.py]}
    only: {frames: equinox/nn}
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      cell = eqx.nn.LSTMCell(2, 3, use_bias=False, key=jax.random.key(0))

      # before
      cell(jnp.zeros(2), jnp.zeros(3))

      # after
      h, c = cell(jnp.zeros(2), (jnp.zeros(3), jnp.ones(3)))
      assert c.tolist() == [0.5, 0.5, 0.5]
tags: [layers]
backgroundTag: wrong-rank
