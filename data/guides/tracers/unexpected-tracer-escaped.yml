id: "2af131bf3dcf"
repo: jax-ml/jax
slug: unexpected-tracer-escaped
writtenBy: model
errorMessage: "Encountered an unexpected tracer. A function transformed by JAX had a side effect, allowing for a reference to an intermediate value with type {aval} wrapped in a {tracer_type} to escape the scope of the transformation.\nJAX transformations require that functions explicitly return their outputs, and disallow saving intermediate values to global state.{origin}\nTo catch the leak earlier, try setting the environment variable JAX_CHECK_TRACER_LEAKS or using the `jax.checking_leaks` context manager.{detail}"
wordings:
  - "Encountered an unexpected tracer. A function transformed by JAX had a side effect, allowing for a reference to an intermediate value with {type} to escape the scope of the transformation."
  - "Encountered an unexpected tracer. Perhaps this tracer escaped through global state from a previously traced function."
  - "Different traces at same level: {tracer}, {trace}"
  - "Can't lift level {tracer} to {trace}"
  - "Can't lift sublevels {inner} to {outer}"
  - "Can't lift Traced<{tracer} to {trace}"
  - "Encountered an unexpected tracer. A function transformed by JAX had a side effect, allowing for a reference to an intermediate value with shape {shape} and dtype {dtype} to escape."
errorClass: UnexpectedTracerError
common: 2
symptoms:
  - tracer leak
  - leaked tracer
  - side effect
  - global state in jit
  - storing a value on self inside jit fails later
  - appending to an outer list from a scan body fails
  - saving intermediate results in a global breaks the next call
  - object that keeps its own random key breaks under jit
documentation: >-
  A tracer leaked: it was stored outside the traced function that made it, and used after that trace
  had ended. The traceback shows the later use, which is usually not the mistake. The place to fix
  is in the message: the function being traced when the value leaked, and the line that created the
  value.
triggerScenarios: >-
  Assigning to `self.something` or a global, or appending to an outer list, inside `jax.jit` or a loop
  body. A cache or lazily initialised attribute that is first filled during tracing. On recent releases,
  also a custom derivative rule that closes over a traced value.
commonSituations: >-
  An object that splits and stores its own PRNG key; a leaked type of `uint32[2]` or `key<fry>[]`
  points to that. Flax or Haiku modules that create or change state inside a raw JAX transformation.
solutions:
  - cause: >-
      The traced function stored a value outside itself: in an attribute, a global, a list or a cache.
    fix: >-
      Return that value, and store or append it in the calling code; under `jax.grad`, return it with
      `has_aux=True`. Pass state back in on the next call. The message gives the line that created it.
      If it is a cached constant, build it with NumPy or before the first jitted call.
    sign: The value was created in your own code, inside the function that the message names.
    when:
      text: leaked intermediate value was created
      unless:
        - text: [type key<, 'type uint32[2]', flax/, haiku/, traced for scan, traced for fori_loop,
            traced for while_body, traced for while_loop]
        - {frames: haiku}
    example: |
      import jax
      import jax.numpy as jnp

      state = {"total": jnp.array(0.0)}

      # before
      @jax.jit
      def record(x):
          state["total"] = state["total"] + x

      record(2.0)
      mean = state["total"] / 2

      # after
      @jax.jit
      def record(state, x):
          return {"total": state["total"] + x}

      state = record(state, 2.0)
      state = record(state, 4.0)
      assert state["total"] / 2 == 3.0
  - cause: The body of a compiled loop appends to an outer list, or assigns to an outer variable.
    fix: >-
      Return the value from the body: as the per-step output of `jax.lax.scan`, which stacks it for
      you, or in the carry. The body runs only once in Python, so the list would never get an entry
      for each step.
    sign: The message says that the leaking function was traced for a loop.
    when:
      text: [traced for scan, traced for fori_loop, traced for while_body, traced for while_loop]
      unless: [{text: [type key<, 'type uint32[2]', flax/, haiku/]}, {frames: haiku}]
    example: |
      import jax.numpy as jnp
      from jax import lax

      xs = jnp.array([1.0, 2.0])

      # before
      history = []

      def step(total, x):
          history.append(total + x)
          return total + x, None

      lax.scan(step, 0.0, xs)
      history[-1] / 2

      # after
      _, history = lax.scan(lambda total, x: (total + x, total + x), 0.0, xs)
      assert history.tolist() == [1.0, 3.0]
  - cause: An object splits and stores its own PRNG key inside a traced function.
    fix: >-
      Split outside, and pass the subkey in as an argument. In a loop, keep the key in the carry.
    sign: The leaked type is `key<fry>[]` or `uint32[2]`.
    when: {text: [type key<, 'type uint32[2]'], unless: [{frames: haiku}, {text: [flax/, haiku/]}]}
    only: {text: [key<, uint32]}
    example: |
      import jax

      class Agent:
          key = jax.random.key(0)

          def next_key(self):
              self.key, subkey = jax.random.split(self.key)
              return subkey

      agent = Agent()

      # before
      act = jax.jit(lambda: jax.random.uniform(agent.next_key()))
      act()
      agent.next_key()

      # after
      act = jax.jit(lambda key: jax.random.uniform(key))
      assert act(agent.next_key()) != act(agent.next_key())
  - cause: A Linen layer creates its variables inside a plain JAX loop or transformation.
    fix: >-
      Use Linen's version: `nn.scan` with `variable_broadcast="params"` and `split_rngs={"params":
      False}`, or `nn.vmap`, `nn.cond`, `nn.remat`. For `jax.jit`, wrap `model.apply` and not a method
      of the module.
    sign: The leaked value was created in a file of `flax/linen` or `flax/core`.
    when:
      text: [flax/linen/linear.py, flax/linen/normalization.py, flax/linen/recurrent.py,
        flax/core/scope.py]
      function: __call__
      unless: [{text: [traced for jit, traced for pmap]}, {frames: jax/_src/numpy/ufunc_api.py}]
    only: {paste: flax}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      class Repeat(nn.Module):
          @nn.compact
          def __call__(self, x):
              return self.loop(nn.Dense(2, kernel_init=nn.initializers.ones), x)

          def loop(self, dense, x):
              return run(dense, x)

      x = jnp.ones(2)

      # before
      def run(dense, x):
          return jax.lax.scan(lambda h, _: (dense(h), None), x, None, length=3)[0]

      Repeat().apply(Repeat().init(jax.random.key(0), x), x)

      # after
      def run(dense, x):
          scan = nn.scan(lambda layer, h, _: (layer(h), None), length=3,
                         variable_broadcast="params", split_rngs={"params": False})
          return scan(dense, x, None)[0]

      assert Repeat().apply(Repeat().init(jax.random.key(0), x), x).tolist() == [8.0, 8.0]
preventionTips:
  - >-
    The stale tracer stays where it was stored. In a notebook, create the object again after you fix the
    function.
references:
  - https://github.com/jax-ml/jax/pull/4312
  - https://github.com/google-deepmind/dm-haiku/issues/214
tags: [jit, tracing]
backgroundTag: leaked-tracer
