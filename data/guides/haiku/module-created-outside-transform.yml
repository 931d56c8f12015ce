id: "41fbee5c81b6"
repo: google-deepmind/dm-haiku
slug: module-created-outside-transform
writtenBy: model
errorMessage: "All `hk.Module`s must be initialized inside an `hk.transform`."
errorClass: ValueError
symptoms:
  - creating a Haiku layer at top level fails
  - cannot build hk.Linear directly as in PyTorch
  - calling a method of a Haiku model after init fails
documentation: >-
  A Haiku module was created or called outside the `init` or `apply` of an `hk.transform`. A module
  holds no parameters and gets them from the running `init` or `apply`, so it works only inside one
  of those.
triggerScenarios: >-
  A model built at the top of a script or in an ordinary class, as in PyTorch or Flax. Passing an
  instance to `hk.transform`, which builds it too early. Classes such as NFNet and GraphCast's predictor
  create Haiku modules in their constructors.
solutions:
  - cause: The module is created outside the function that `hk.transform` wraps.
    fix: >-
      Create and call it inside a function, and transform that: `net = hk.transform(lambda x:
      hk.nets.MLP([8, 1])(x))`. Then use `params = net.init(key, x)` and `net.apply(params, key, x)`.
      Never call the untransformed function yourself.
    sign: >-
      The traceback goes through a module's constructor.
    when: {caller: 'init(module, *args, **kwargs)'}
    example: |
      import haiku as hk
      import jax
      import jax.numpy as jnp

      key, x = jax.random.key(0), jnp.ones((2, 3))

      # before
      net = hk.transform(hk.Linear(1, w_init=jnp.ones))

      # after
      net = hk.transform(lambda x: hk.Linear(1, w_init=jnp.ones)(x))
      params = net.init(key, x)
      assert net.apply(params, None, x).tolist() == [[3.0], [3.0]]
  - cause: A module made during `init` was kept, and one of its methods is called afterwards.
    fix: >-
      Reach each method through a transform. For several entry points, such as an encoder and a decoder,
      use `hk.multi_transform`: its function returns one callable for `init` and a tuple of callables,
      each of which gets an `apply`.
    sign: >-
      A method is called, and no constructor is in the traceback.
    when: {frames: haiku/_src/module.py, function: wrapped,
      unless: [{caller: 'init(module, *args, **kwargs)'}, {function: [__call__, __init__]}]}
    example: |
      import haiku as hk
      import jax
      import jax.numpy as jnp

      key, x = jax.random.key(0), jnp.ones((2, 3))
      kept = []

      def build():
          encode, decode = hk.Linear(1, w_init=jnp.ones), hk.Linear(3)
          kept.append(encode)
          return lambda x: decode(encode(x)), (encode, decode)

      net = hk.multi_transform(build)
      params = net.init(key, x)

      # before
      kept[0](x)

      # after
      encode, decode = net.apply
      assert encode(params, None, x).tolist() == [[3.0], [3.0]]
references:
  - https://github.com/google-deepmind/deepmind-research/issues/171
  - https://github.com/google-deepmind/weathernext/issues/53
tags: [modules]
backgroundTag: haiku-transform
