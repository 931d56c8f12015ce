id: "347f02246cd0"
repo: google/flax
slug: could-not-find-parameter
writtenBy: model
errorMessage: "Could not find parameter named \"{name}\" in scope \"{scope_path}\"."
errorClass: ScopeParamNotFoundError
symptoms:
  - Flax apply says a kernel or bias is missing
  - loaded weights lack a layer of the Linen model
  - layer skipped during init fails in apply
  - running a submodule with the whole model's weights fails
documentation: >-
  The variables passed to `apply` have no parameter at the path (scope) of the layer that asks for
  it. Print `jax.tree.map(jnp.shape, variables)` and compare it with the scope in the message. Old
  releases also say this when the `"params"` level is missing.
solutions:
  - cause: >-
      The layer did not run during `init`, or the parameters belong to another version of the model.
    fix: >-
      Linen creates parameters only for layers that are called, so make `init` run every branch and method,
      for example with `method=` a function that calls them all. For a checkpoint, build the model with its
      settings and layer names. Check too that you pass `{"params": params}`.
    sign: >-
      The parameters have no entry for the sublayer that the message names.
    when: {text: [Could not find parameter, No parameter named], unless: {text: ['scope "/".',
      'exists in "/".']}}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      class AutoEncoder(nn.Module):
          def setup(self):
              self.encoder = nn.Dense(1, kernel_init=nn.initializers.ones)
              self.decoder = nn.Dense(3, kernel_init=nn.initializers.ones)

          def __call__(self, x):
              return self.encoder(x)

          def decode(self, z):
              return self.decoder(z)

      model, x = AutoEncoder(), jnp.ones(3)

      # before
      variables = model.init(jax.random.key(0), x)
      model.apply(variables, jnp.ones(1), method="decode")

      # after
      variables = model.init(jax.random.key(0), x, method=lambda m, x: m.decode(m(x)))
      assert model.apply(variables, jnp.ones(1), method="decode").tolist() == [1.0] * 3
  - cause: >-
      A submodule is applied with the whole model's parameters, or the top-level module lacks a
      parameter.
    fix: >-
      Pass only that submodule's subtree, as in `layer.apply({"params": params["Dense_0"]}, x)`. If
      you are applying the whole model, its own `self.param` was skipped by `init` or is newer than
      the checkpoint.
    sign: >-
      The scope is just "/".
    when: {text: ['scope "/".', 'exists in "/".']}
    example: |
      import jax.numpy as jnp
      from flax import linen as nn

      params = {"Dense_0": {"kernel": jnp.ones((3, 1)), "bias": jnp.zeros(1)}}

      # before
      nn.Dense(1).apply({"params": params}, jnp.ones(3))

      # after
      assert nn.Dense(1).apply({"params": params["Dense_0"]}, jnp.ones(3)).tolist() == [3.0]
tags: [linen]
backgroundTag: linen-variables
