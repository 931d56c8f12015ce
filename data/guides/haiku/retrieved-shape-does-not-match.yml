id: "4af642f3b3ed"
repo: google-deepmind/dm-haiku
slug: retrieved-shape-does-not-match
writtenBy: model
errorMessage: "{fq_name} with retrieved shape {param.shape} does not match shape={shape} dtype={dtype}"
wordings:
  - "{fq_name} with shape {param.shape} does not match shape={shape} dtype={dtype}"
errorClass: ValueError
compare: shapes
symptoms:
  - Haiku weights do not fit an input of another size
  - pretrained Haiku checkpoint has the wrong layer width
  - reusing one Haiku layer on two widths fails
  - GraphCast weights do not fit my variables or levels
documentation: >-
  A parameter in `params` does not have the shape that its Haiku module asks for. The "retrieved"
  shape is that of the array in `params`. The second shape is what the layer needs now,
  given its settings and this input. For a linear layer's `w` they read (input features, output
  features). Haiku 0.0.4 raised this as an `AssertionError`, without the word "retrieved".
solutions:
  - cause: >-
      This layer's input has another last axis than in `init`, or the layer's size has changed.
    fix: >-
      Give `init` and `apply` inputs with the same features. Check the input first: transpose NCHW images to
      NHWC, and keep the batch axis when you flatten. If it is right, call `init` with a real batch. If the
      last number of `w` differs, restore the layer sizes that the parameters were made with.
    sign: >-
      `apply` needs another size than the one that `init` made.
    when: {function: apply_fn, unless: [{shapes: '(_, *s) (*s)'}, {text: "/w'", function: __call__,
      frames: haiku/_src/basic.py, shapes: '(_, _, _)'}, {text: [grid2mesh_gnn, alphafold_iteration]},
      {function: recycle_body}]}
    example: |
      import haiku as hk
      import jax
      import jax.numpy as jnp

      net = hk.transform(lambda x: hk.Linear(1, w_init=jnp.ones)(x))
      key, x = jax.random.key(0), jnp.ones((2, 3))

      # before
      params = net.init(key, jnp.ones((1, 1)))
      net.apply(params, None, x)

      # after
      params = net.init(key, x[:1])
      assert net.apply(params, None, x).tolist() == [[3.0], [3.0]]
  - cause: One module object is called on inputs of two different widths.
    fix: Create a separate module for each width. Calling an instance again reuses its weights.
    sign: The error comes during `init`.
    when: {function: init_fn, unless: [{function: apply_fn}, {text: grid2mesh_gnn}]}
    only: {function: init_fn}
    example: |
      import haiku as hk
      import jax
      import jax.numpy as jnp

      key, x = jax.random.key(0), jnp.ones((2, 3))

      # before
      def forward(x):
          layer = hk.Linear(1, w_init=jnp.ones)
          return layer(layer(x))

      hk.transform(forward).init(key, x)

      # after
      def forward(x):
          return hk.Linear(1, w_init=jnp.ones)(hk.Linear(1, w_init=jnp.ones)(x))

      net = hk.transform(forward)
      params = net.init(key, x)
      assert net.apply(params, None, x).tolist() == [[3.0], [3.0]]
  - cause: >-
      The parameters carry an extra leading axis, from replication over devices or from an ensemble.
    fix: >-
      Map `apply` over that axis with `jax.vmap`. If the entries are copies for devices, you can take one
      with `jax.tree.map(lambda p: p[0], params)`; of an ensemble, that keeps only the first member.
    sign: The retrieved shape is the wanted one with one more leading axis.
    when:
      - {shapes: '(_, *s) (*s)'}
      - {text: "/w'", function: __call__, frames: haiku/_src/basic.py, shapes: '(_, _, _)'}
    example: |
      import haiku as hk
      import jax
      import jax.numpy as jnp

      net = hk.transform(lambda x: hk.Linear(1, w_init=jnp.ones)(x))
      key, x = jax.random.key(0), jnp.ones((2, 3))
      params = jax.tree.map(lambda p: jnp.stack([p] * 4), net.init(key, x))

      # before
      net.apply(params, None, x)

      # after
      params = jax.tree.map(lambda p: p[0], params)
      assert net.apply(params, None, x).tolist() == [[3.0], [3.0]]
  - cause: >-
      The data given to GraphCast or GenCast hold other variables, levels or time steps than the
      checkpoint expects.
    fix: >-
      Select the inputs, forcings and targets with the checkpoint's own task configuration, and add
      nothing to them. An extra variable, such as precipitation for a model that only predicts it,
      widens the input of the first layer.
    sign: The parameter belongs to `grid2mesh_gnn`.
    when: {text: grid2mesh_gnn}
    only: {text: grid2mesh_gnn}
    needs: GraphCast and its weights
  - cause: The AlphaFold weights were made for another preset than the model that is running.
    fix: >-
      Load the parameter files of the chosen preset, under their original names: `multimer` needs those with
      `multimer` in the name. A first size of 22 against 21 means monomer weights in the multimer model, whose
      residue features are one narrower.
    sign: The parameter or the traceback is AlphaFold's.
    when: [{text: alphafold_iteration}, {function: recycle_body}]
    only: [{text: alphafold_iteration}, {function: recycle_body}]
    needs: AlphaFold and its weights
references:
  - https://github.com/google-deepmind/weathernext/issues/94
  - https://github.com/google-deepmind/weathernext/issues/179
  - https://github.com/adobe-research/MetaAF/issues/20
  - https://github.com/google-deepmind/alphafold/issues/308
tags: [modules]
backgroundTag: haiku-parameters
