id: "adf3513186d2"
repo: google-deepmind/dm-haiku
slug: unable-to-retrieve-parameter
writtenBy: model
errorMessage: "Unable to retrieve parameter {name} for module {bundle_name} All parameters must be created as part of `init`."
errorClass: ValueError
symptoms:
  - Haiku apply cannot find a weight
  - loaded Haiku checkpoint has other layer names
  - AlphaFold weights do not match the code version
  - Haiku loop fails on a longer sequence than at init
documentation: >-
  During `apply`, a module asked for a parameter that is not in `params` under that module's name.
  `apply` never creates parameters, so the dict comes from a different model, or from a run of `init`
  that did not reach this module.
solutions:
  - cause: >-
      `params` does not fit this model: it is nested one level too deep, has other module names, or
      `init` skipped this layer.
    fix: >-
      Print `list(params)` and look for the module in the message. If you see one outer key such as
      `"params"`, pass what is under it. If names differ, load weights saved by this version of the
      code, or set `name=`. If the layer is absent, run `init` with flags that reach every branch.
    sign: >-
      The missing module is not a numbered repeat of another.
    when: {text: Unable to retrieve, unless: [{text: alphafold_iteration}, {text: ['*_1*', '*_2*', '*_3*',
      '*_4*', '*_5*', '*_6*', '*_7*', '*_8*', '*_9*']}]}
    example: |
      import haiku as hk
      import jax
      import jax.numpy as jnp

      def forward(x, with_head):
          x = hk.Linear(2, w_init=jnp.ones)(x)
          return hk.Linear(1, w_init=jnp.ones, name="head")(x) if with_head else x

      net = hk.transform(forward)
      key, x = jax.random.key(0), jnp.ones((2, 3))

      # before
      params = net.init(key, x, with_head=False)
      net.apply(params, None, x, with_head=True)

      # after
      params = net.init(key, x, with_head=True)
      assert net.apply(params, None, x, with_head=True).tolist() == [[6.0], [6.0]]
  - cause: >-
      A new module is built at each step of a Python loop, and `apply` runs more steps than `init` did.
    fix: >-
      Create the module once, above the loop, and call that object at every step. Each construction gets
      a new name and its own weights.
    sign: The missing name ends in a number that grows with the input's length.
    only: {text: ['*_1*', '*_2*', '*_3*', '*_4*', '*_5*', '*_6*', '*_7*', '*_8*', '*_9*']}
    example: |
      import haiku as hk
      import jax
      import jax.numpy as jnp

      key, x = jax.random.key(0), jnp.ones((2, 3))

      # before
      def forward(steps):
          return [hk.Linear(1, w_init=jnp.ones)(step) for step in steps]

      net = hk.transform(forward)
      net.apply(net.init(key, x[:1]), None, x)

      # after
      def forward(steps):
          layer = hk.Linear(1, w_init=jnp.ones)
          return [layer(step) for step in steps]

      net = hk.transform(forward)
      assert net.apply(net.init(key, x[:1]), None, x) == [3.0, 3.0]
  - cause: AlphaFold's code and its weights belong to different releases or presets.
    fix: >-
      Download the parameters that go with your checkout, and use the preset that they were made for.
      AlphaFold 2.3 came with new multimer weights (`multimer_v3`) and changed the triangle
      multiplication layers, so do not mix it with earlier multimer files, even renamed ones.
    sign: The module's name starts with `alphafold/`.
    when: {text: alphafold_iteration}
    only: {text: 'alphafold*'}
    needs: AlphaFold and its weights
references:
  - https://github.com/Zuricho/ParallelFold/issues/38
  - https://github.com/hpcaitech/FastFold/issues/126
  - https://github.com/hpcaitech/FastFold/pull/128
tags: [modules]
backgroundTag: haiku-parameters
