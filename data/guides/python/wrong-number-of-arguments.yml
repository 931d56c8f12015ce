id: wrong-number-of-arguments
repo: jax-ml/jax
slug: wrong-number-of-arguments
writtenBy: model
errorMessage: "{function}() missing {count} required positional argument: {names}"
wordings:
  - "{function}() missing 2 required positional arguments: {names}"
  - "{function}() missing 3 required positional arguments: {names}"
  - "{function}() missing 4 required positional arguments: {names}"
  - "{function}() takes {expected} positional argument but {given} were given"
  - "{function}() takes {expected} positional arguments but {given} were given"
  - "{function}() takes {expected} positional arguments but {given} was given"
errorClass: TypeError
needsEvidence: true
documentation: >-
  A function was called with more or fewer arguments than it takes. Where JAX or NumPyro calls a function of
  yours, the library fixes what it passes, and the traceback ends at the line that handed the function over.
solutions:
  - cause: >-
      The function given to `tree.map` does not take one argument for each tree.
    fix: >-
      Pass each tree as a separate argument, one for each of the function's parameters: `jax.tree.map(lambda
      p, g: p - lr * g, params, grads)`. A tuple of trees counts as one tree.
    sign: >-
      The call fails at `tree.map`.
    when: {source: ['tree.map(', 'tree_map('], paste: [jax, jtu], unless: [{value: function, holds: [map,
      tree_map, __call__, __init__, apply_fn, update_fn, '*_vjp_pullback_wrapper', normal, uniform,
      choice, permutation, randint, bernoulli, categorical, truncated_normal, exponential, gumbel,
      poisson, gamma, beta, dirichlet, multivariate_normal]}, {source: ['while_loop(', 'fori_loop(',
      'lax.scan(', 'lax.cond(', 'lax.switch(']}, {paste: [tf, tensorflow, torch]}]}
    example: |
      import jax

      params, grads = {"w": 3.0}, {"w": 1.0}

      # before
      new = jax.tree.map(lambda p, g: p - g, (params, grads))

      # after
      new = jax.tree.map(lambda p, g: p - g, params, grads)
      assert new == {"w": 2.0}
  - cause: >-
      `while_loop` passes the whole state as one argument to the condition and to the body.
    fix: >-
      Give both functions a single parameter, and unpack the tuple inside: `def cond(state): x, i = state`.
    sign: >-
      The call fails at `while_loop`.
    when: {source: ['lax.while_loop(', 'nnx.while_loop('], unless: {value: function, holds: [while_loop,
      __call__, __init__, apply_fn, update_fn, '*_vjp_pullback_wrapper', normal, uniform, choice,
      permutation, randint, bernoulli, categorical, truncated_normal, exponential, gumbel, poisson,
      gamma, beta, dirichlet, multivariate_normal]}}
    example: |
      from jax import lax

      def body(state):
          return state[0] * 2, state[1] + 1

      # before
      x, i = lax.while_loop(lambda x, i: i < 3, body, (1, 0))

      # after
      x, i = lax.while_loop(lambda state: state[1] < 3, body, (1, 0))
      assert x == 8
  - cause: >-
      The body of `fori_loop` must take exactly the index and the carry.
    fix: >-
      Define it as `body(i, carry)`, even if `i` is unused. Put several values into one tuple, and unpack it
      inside.
    sign: >-
      The call fails at `fori_loop`.
    when: {source: 'fori_loop(', unless: {value: function, holds: [fori_loop, __call__, __init__, apply_fn,
      update_fn, '*_vjp_pullback_wrapper', normal, uniform, choice, permutation, randint, bernoulli,
      categorical, truncated_normal, exponential, gumbel, poisson, gamma, beta, dirichlet,
      multivariate_normal]}}
    example: |
      from jax import lax

      # before
      x = lax.fori_loop(0, 3, lambda x: 2 * x, 1)

      # after
      x = lax.fori_loop(0, 3, lambda i, x: 2 * x, 1)
      assert x == 8
  - cause: >-
      The body of `scan` must take exactly the carry and one slice of `xs`.
    fix: >-
      Define it as `step(carry, x)`, also when `xs` is `None`. Unpack tuples inside the body, and close over
      constants such as the parameters: `lambda carry, x: step(params, carry, x)`.
    sign: >-
      The call fails at `lax.scan`.
    when: {source: 'lax.scan(', unless: {value: function, holds: [scan, __call__, __init__, apply_fn,
      update_fn, '*_vjp_pullback_wrapper', normal, uniform, choice, permutation, randint, bernoulli,
      categorical, truncated_normal, exponential, gumbel, poisson, gamma, beta, dirichlet,
      multivariate_normal]}}
    example: |
      import jax.numpy as jnp
      from jax import lax

      def step(w, total, x):
          return total + w * x, None

      # before
      total, _ = lax.scan(step, 0.0, jnp.ones(3))

      # after
      total, _ = lax.scan(lambda total, x: step(2.0, total, x), 0.0, jnp.ones(3))
      assert total == 6.0
  - cause: >-
      A branch of `cond` or `switch` does not take the operands that the call passes.
    fix: >-
      Give every branch one parameter for each operand, used or not, and list the operands after the
      branches: `lax.cond(pred, f, g, x)`. Without operands, the branches take none.
    sign: >-
      The call fails at `lax.cond` or `lax.switch`.
    when: {source: ['lax.cond(', 'lax.switch('], unless: {value: function, holds: [cond, switch, __call__,
      __init__, apply_fn, update_fn, '*_vjp_pullback_wrapper', normal, uniform, choice, permutation,
      randint, bernoulli, categorical, truncated_normal, exponential, gumbel, poisson, gamma, beta,
      dirichlet, multivariate_normal]}}
    example: |
      from jax import lax

      # before
      y = lax.cond(True, lambda x: 2 * x, lambda: 0.0, 3.0)

      # after
      y = lax.cond(True, lambda x: 2 * x, lambda x: 0.0, 3.0)
      assert y == 6.0
  - cause: >-
      A function of `jax.random` is called without a key, as in NumPy.
    fix: >-
      Pass a PRNG key first, as in `jax.random.choice(key, n)`. Make it with `jax.random.key(seed)`, and
      split off a new one for each draw.
    sign: >-
      The call to `jax.random` is an argument short, and shows no key.
    when:
      - {value: function, holds: [normal, uniform, choice, permutation, randint, bernoulli,
         categorical, truncated_normal, exponential, gumbel, poisson, gamma, beta, dirichlet,
         multivariate_normal], text: missing, source: ['jax.random.*', 'jr.*', 'jrandom.*'],
         unless: {source: ['*key,', '*key)', '*rng,', '(k,', 'keys[*', 'random.key(', 'PRNGKey(']}}
      - {value: function, holds: [normal, uniform, choice, permutation, randint, bernoulli,
         categorical, truncated_normal, exponential, gumbel, poisson, gamma, beta, dirichlet,
         multivariate_normal], text: "argument: 'key'", source: 'random.*'}
    example: |
      import jax

      key = jax.random.key(0)

      # before
      i = jax.random.choice(5)

      # after
      i = jax.random.choice(key, 5)
      assert 0 <= i < 5
  - cause: >-
      `jax.random.randint` needs a shape and both bounds.
    fix: >-
      Write `jax.random.randint(key, shape, minval, maxval)`, with the shape `()` for one number. `maxval`
      is excluded.
    sign: >-
      `randint` got a key, and still lacks an argument.
    when: {value: function, holds: [randint], text: missing, source: ['*key,', '*key)', '*rng,', '(k,',
      'keys[*', 'random.key(', 'PRNGKey('], paste: [jax, jr, jrandom, "'maxval'"],
      unless: {text: "'key'"}}
    example: |
      import jax

      key = jax.random.key(0)

      # before
      i = jax.random.randint(key, 0, 5)

      # after
      i = jax.random.randint(key, (), 0, 5)
      assert 0 <= i < 5
  - cause: >-
      A distribution's `sample` is called without a key, as in PyTorch.
    fix: >-
      Inside a NumPyro model, write `numpyro.sample("mu", dist.Normal(0.0, 1.0))`, so that inference sees
      the variable. For a plain draw outside a model, call `.sample(key)`.
    sign: >-
      `sample` lacks its `key`.
    when: {value: function, holds: [sample], text: "argument: 'key'", paste: [numpyro, dist]}
    example: |
      import numpyro
      import numpyro.distributions as dist

      # before
      def model():
          return dist.Delta(2.0).sample()
      numpyro.handlers.seed(model, 0)()

      # after
      def model():
          return numpyro.sample("mu", dist.Delta(2.0))
      assert numpyro.handlers.seed(model, 0)() == 2.0
  - cause: >-
      The guide does not take the same arguments as the model.
    fix: >-
      Give the guide the model's signature, even for arguments that it ignores. SVI passes the same data to
      both.
    sign: >-
      NumPyro's call of the guide fails.
    when: {value: function, holds: ['*guide*'], frames: numpyro, whose: library,
      unless: [{function: _predictive}, {value: function, holds: [__call__, __init__, apply_fn,
      update_fn, '*_vjp_pullback_wrapper']}]}
    example: |
      import jax
      import numpyro

      def model(x):
          pass

      def fit(guide):
          svi = numpyro.infer.SVI(model, guide, numpyro.optim.SGD(0.1), numpyro.infer.Trace_ELBO())
          return svi.get_params(svi.init(jax.random.key(0), 1.0))

      # before
      def guide():
          numpyro.param("loc", 2.0)
      fit(guide)

      # after
      def guide(x):
          numpyro.param("loc", 2.0)
      assert fit(guide)["loc"] == 2.0
  - cause: >-
      `Predictive` calls the model without one of its arguments, usually the observations.
    fix: >-
      Give the observations a default in the model and the guide, as in `def model(x, y=None)`, and pass the
      other inputs after the key. Do not pass the real `y`: an observed site just returns it.
    sign: >-
      An argument is missing in a call that `Predictive` makes.
    when: {text: missing, function: _predictive, frames: numpyro, whose: library, unless: {value: function,
      holds: [__call__, __init__, apply_fn, update_fn, '*_vjp_pullback_wrapper']}}
    example: |
      import jax
      import numpyro
      import numpyro.distributions as dist

      key = jax.random.key(0)

      # before
      def model(x, y):
          numpyro.sample("y", dist.Delta(x), obs=y)
      numpyro.infer.Predictive(model, num_samples=1)(key, 2.0)

      # after
      def model(x, y=None):
          numpyro.sample("y", dist.Delta(x), obs=y)
      assert numpyro.infer.Predictive(model, num_samples=1)(key, 2.0)["y"].tolist() == [2.0]
  - cause: >-
      The model does not get the data that its signature asks for.
    fix: >-
      Pass the model's arguments after the key, as in `mcmc.run(key, x, y)`. With SVI they follow the step
      count in `svi.run`, and the key or the state in `svi.init` and `svi.update`.
    sign: >-
      NumPyro's call of the model fails during inference.
    when: {value: function, holds: ['*model*'], frames: numpyro, whose: library,
      unless: [{function: _predictive}, {value: function, holds: ['*guide*', __call__, __init__,
      apply_fn, update_fn, '*_vjp_pullback_wrapper']}]}
    example: |
      import jax
      import numpyro

      def model(x):
          pass

      def guide(x=None):
          numpyro.param("loc", 2.0)

      svi = numpyro.infer.SVI(model, guide, numpyro.optim.SGD(0.1), numpyro.infer.Trace_ELBO())

      # before
      state = svi.init(jax.random.key(0))

      # after
      state = svi.init(jax.random.key(0), 1.0)
      assert svi.get_params(state)["loc"] == 2.0
  - cause: >-
      A `custom_vjp` backward rule does not take the residuals and one cotangent.
    fix: >-
      Define it as `bwd(residuals, g)`, and unpack several residuals inside. Each of `nondiff_argnums` adds
      a parameter in front of these two.
    sign: >-
      The function that fails is a backward rule.
    when: {value: function, holds: ['*bwd', '*backward'], paste: [jax, '*value_and_grad'],
      unless: [{source: ['while_loop(', 'fori_loop(', 'lax.scan(', 'lax.cond(', 'lax.switch(',
      'tree.map(', 'tree_map(']}, {paste: [tf, tensorflow, torch]}]}
    example: |
      import jax

      f = jax.custom_vjp(lambda x: x)

      # before
      def f_bwd(g):
          return (2 * g,)
      f.defvjp(lambda x: (x, None), f_bwd)
      jax.grad(f)(1.0)

      # after
      def f_bwd(residuals, g):
          return (2 * g,)
      f.defvjp(lambda x: (x, None), f_bwd)
      assert jax.grad(f)(1.0) == 2.0
  - cause: >-
      A transformed function is called with other arguments than the original takes.
    fix: >-
      Pass all of the original's arguments in the second pair of brackets: `jax.grad(loss_fn)(params, x,
      y)`. The transformation itself gets the function, uncalled.
    sign: >-
      The call fails on a line that applies `grad`, `vmap` or `jit`.
    when: {source: ['jax.grad(', 'nnx.grad(', 'filter_grad(', '*value_and_grad(', 'jax.vmap(', 'jax.jit('],
      whose: reader, unless: [{value: function, holds: [jit, vmap, grad, value_and_grad, sample,
      '*bwd', '*backward', '*fwd', '*jvp', __call__, __init__, apply_fn, update_fn,
      '*_vjp_pullback_wrapper', normal, uniform, choice, permutation, randint, bernoulli, categorical,
      truncated_normal, exponential, gumbel, poisson, gamma, beta, dirichlet, multivariate_normal]},
      {source: ['while_loop(', 'fori_loop(', 'lax.scan(', 'lax.cond(', 'lax.switch(', 'tree.map(',
      'tree_map(', lambda]}]}
    example: |
      import jax

      def loss_fn(w, x):
          return w * x

      # before
      g = jax.grad(loss_fn)(1.0)

      # after
      g = jax.grad(loss_fn)(1.0, 3.0)
      assert g == 3.0
tags: [control-flow]
backgroundTag: missing-argument
