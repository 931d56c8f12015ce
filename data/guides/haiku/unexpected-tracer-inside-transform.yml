id: "a010b16ab3bd"
repo: google-deepmind/dm-haiku
slug: unexpected-tracer-inside-transform
writtenBy: model
errorMessage: "An UnexpectedTracerError was raised while inside a Haiku transformed function (see error above).\nHint: are you using a JAX transform or JAX control-flow function (jax.vmap/jax.lax.scan/...) inside a Haiku transform? You might want to use the Haiku version of the transform instead (hk.vmap/hk.scan/...).\nSee https://dm-haiku.readthedocs.io/en/latest/notebooks/transforms.html on why you can't use JAX transforms inside a Haiku module."
errorClass: UnexpectedTracerError
documentation: >-
  A traced value was used after the JAX transformation that made it had ended. Haiku adds this hint to
  JAX's own error, which stands higher in the traceback and names the transformation. Creating a
  parameter or drawing a key changes Haiku's hidden bookkeeping, and JAX's transformations do not carry
  those changes out.
solutions:
  - cause: >-
      Modules or `hk.next_rng_key` are used under `jax.lax.scan`, `jax.checkpoint` or another JAX
      transformation inside the model.
    fix: >-
      Inside the transformed function use Haiku's versions: `hk.scan`, `hk.remat`, `hk.cond`, `hk.vmap`,
      `hk.grad`. Create a layer that all steps share before the loop. Put `jax.jit` around `apply`,
      never around a part of the model.
    sign: >-
      JAX's error says that the value was traced for a loop, a branch or `checkpoint`.
    when: {paste: [traced for scan, traced for checkpoint, traced for while_body, traced for fori_loop,
      traced for cond]}
    example: |
      import haiku as hk
      import jax
      import jax.numpy as jnp

      def forward(x, scan):
          layer = hk.Linear(3, w_init=jnp.ones)
          return scan(lambda h, _: (layer(h), None), x, None, length=2)[0]

      net = hk.transform(forward)
      key, x = jax.random.key(0), jnp.ones((2, 3))

      # before
      params = net.init(key, x, jax.lax.scan)
      net.apply(params, None, x, jax.lax.scan)

      # after
      params = net.init(key, x, hk.scan)
      assert net.apply(params, None, x, hk.scan).tolist() == [[9.0] * 3] * 2
  - cause: >-
      The parameters leaked earlier: a jitted training step stored them in an attribute or an outer
      dict.
    fix: >-
      Return the new parameters from the jitted function and assign them outside it. `hk.scan` and its
      relatives do not help with this.
    sign: JAX's error above names your update function, traced for `jit`.
    example: |
      import haiku as hk
      import jax
      import jax.numpy as jnp

      net = hk.transform(lambda x: hk.Linear(1, w_init=jnp.ones)(x))
      key, x = jax.random.key(0), jnp.ones((2, 3))
      store = {"params": net.init(key, x)}

      # before
      @jax.jit
      def step(params):
          store["params"] = jax.tree.map(lambda p: 2 * p, params)

      step(store["params"])
      net.apply(store["params"], None, x)

      # after
      step = jax.jit(lambda params: jax.tree.map(lambda p: 2 * p, params))
      store["params"] = step(store["params"])
      assert net.apply(store["params"], None, x).tolist() == [[6.0], [6.0]]
tags: [transforms]
backgroundTag: leaked-tracer
